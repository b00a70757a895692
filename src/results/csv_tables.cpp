#include "results/csv_tables.hpp"

#include <algorithm>
#include <initializer_list>

#include "results/detail_columns.hpp"

namespace cardlab::results {
namespace {

using Interval = std::optional<stats::Interval>;

Cell low_of(const Interval& interval) {
    return interval ? Cell(interval->low) : Cell();
}
Cell high_of(const Interval& interval) {
    return interval ? Cell(interval->high) : Cell();
}

// Written with a plain function, since each lambda in a std::function is slow to compile.
template <class Source>
struct ColumnOf {
    const char* name;
    Cell (*cell)(const Source&);
};

// Adds columns about the part of a row that `source` picks out.
template <class Source>
void add_columns(CsvTable& table, const Source& (*source)(const Row&),
                 std::initializer_list<ColumnOf<Source>> columns) {
    for (const ColumnOf<Source>& column : columns) {
        table.columns.push_back({column.name, [source, cell = column.cell](const Row& row) {
                                     return cell(source(row));
                                 }});
    }
}

CsvTable table_of(std::string_view file, std::size_t (*count_rows)(const Row&),
                  std::initializer_list<ColumnOf<Row>> columns) {
    CsvTable table = {file, count_rows, {}};
    add_columns<Row>(
        table, [](const Row& row) -> const Row& { return row; }, columns);
    return table;
}

using Record = games::Record;
using Names = std::vector<std::string>;

void add_record_columns(CsvTable& table, const Record& (*record_of)(const Row&),
                        const Names& measures) {
    add_columns<Record>(
        table, record_of,
        {
            {"wins", [](const Record& its) -> Cell { return its.wins; }},
            {"ties", [](const Record& its) -> Cell { return its.ties; }},
            {"win_rate", [](const Record& its) -> Cell { return its.win_rate; }},
            {"win_rate_low", [](const Record& its) -> Cell { return low_of(its.win_rate_ci); }},
            {"win_rate_high", [](const Record& its) -> Cell { return high_of(its.win_rate_ci); }},
            {"win_share", [](const Record& its) -> Cell { return its.win_share; }},
            {"win_share_low", [](const Record& its) -> Cell { return low_of(its.win_share_ci); }},
            {"win_share_high", [](const Record& its) -> Cell { return high_of(its.win_share_ci); }},
        });
    for (const std::string& name : measures) {
        const auto figure = [=](stats::Real games::MeasureSummary::*which) {
            return [=](const Row& row) {
                const games::MeasureSummary* const measure = record_of(row).measure(name);
                return measure != nullptr ? Cell(measure->*which) : Cell();
            };
        };
        table.columns.push_back({name + "_mean", figure(&games::MeasureSummary::mean)});
        table.columns.push_back({name + "_sd", figure(&games::MeasureSummary::sd)});
    }
}

std::size_t count_players(const Row& row) {
    return row.game != nullptr ? row.game->players.size() : 0;
}
const games::PlayerConfig& player(const Row& row, std::size_t at) {
    return row.result->game().players[at];
}

CsvTable players_table(const Names& measures) {
    CsvTable table = table_of(
        "players.csv", count_players,
        {
            {"player", [](const Row& row) -> Cell { return row.at + 1; }},
            {"name", [](const Row& row) -> Cell { return player(row, row.at).name; }},
            {"model", [](const Row& row) -> Cell { return player(row, row.at).model; }},
            {"strategy", [](const Row& row) -> Cell { return player(row, row.at).strategy; }},
            {"spec", [](const Row& row) -> Cell { return player(row, row.at).spec; }},
            {"games", [](const Row& row) -> Cell { return row.game->games; }},
        });
    add_record_columns(
        table, [](const Row& row) -> const Record& { return row.game->players[row.at]; }, measures);
    return table;
}

CsvTable seats_table(const Names& measures) {
    CsvTable table = table_of("seats.csv", count_players,
                              {
                                  {"seat", [](const Row& row) -> Cell { return row.at + 1; }},
                                  {"games", [](const Row& row) -> Cell { return row.game->games; }},
                              });
    add_record_columns(
        table, [](const Row& row) -> const Record& { return row.game->seats[row.at]; }, measures);
    return table;
}

CsvTable summary_table() {
    const auto count = [](const Row& row) -> std::size_t { return row.game != nullptr ? 1 : 0; };
    return table_of(
        "summary.csv", count,
        {
            {"games", [](const Row& row) -> Cell { return row.game->games; }},
            {"draw_rate", [](const Row& row) -> Cell { return row.game->draw_rate; }},
            {"stalemate_rate", [](const Row& row) -> Cell { return row.game->stalemate_rate; }},
            {"unfinished_rate", [](const Row& row) -> Cell { return row.game->unfinished_rate; }},
            {"turns_mean", [](const Row& row) -> Cell { return row.game->turns.mean; }},
            {"turns_sd", [](const Row& row) -> Cell { return row.game->turns.sd; }},
            {"turns_median", [](const Row& row) -> Cell { return row.game->turns.median; }},
            {"turns_p95", [](const Row& row) -> Cell { return row.game->turns.p95; }},
            {"minutes_mean", [](const Row& row) -> Cell { return row.game->minutes.mean; }},
            {"minutes_median", [](const Row& row) -> Cell { return row.game->minutes.median; }},
            {"minutes_p95", [](const Row& row) -> Cell { return row.game->minutes.p95; }},
        });
}

const games::Comparison& pair(const Row& row) {
    return row.game->comparisons[row.at];
}

CsvTable comparisons_table() {
    const auto count = [](const Row& row) {
        return row.game != nullptr ? row.game->comparisons.size() : 0;
    };
    return table_of(
        "comparisons.csv", count,
        {
            {"player_a", [](const Row& row) -> Cell { return player(row, pair(row).a).name; }},
            {"player_b", [](const Row& row) -> Cell { return player(row, pair(row).b).name; }},
            {"difference", [](const Row& row) -> Cell { return pair(row).difference; }},
            {"difference_low",
             [](const Row& row) -> Cell { return low_of(pair(row).difference_ci); }},
            {"difference_high",
             [](const Row& row) -> Cell { return high_of(pair(row).difference_ci); }},
            {"p_holm", [](const Row& row) -> Cell { return pair(row).p_holm; }},
        });
}

const stats::Histogram::Bin& bin(const Row& row) {
    return (*row.game->turns.histogram)[row.at];
}

CsvTable turns_table() {
    const auto count = [](const Row& row) {
        return row.game != nullptr && row.game->turns.histogram ? row.game->turns.histogram->size()
                                                                : 0;
    };
    return table_of("turns.csv", count,
                    {
                        {"turns", [](const Row& row) -> Cell { return bin(row)[0]; }},
                        {"games", [](const Row& row) -> Cell { return bin(row)[1]; }},
                    });
}

const Tournament::Entrant& entrant(const Row& row) {
    return row.tournament->entrants[row.at];
}

CsvTable ratings_table() {
    const auto count = [](const Row& row) {
        return row.tournament != nullptr ? row.tournament->entrants.size() : 0;
    };
    return table_of(
        "ratings.csv", count,
        {
            {"name", [](const Row& row) -> Cell { return entrant(row).name; }},
            {"rating", [](const Row& row) -> Cell { return entrant(row).rating; }},
            {"rating_low", [](const Row& row) -> Cell { return low_of(entrant(row).rating_ci); }},
            {"rating_high", [](const Row& row) -> Cell { return high_of(entrant(row).rating_ci); }},
        });
}

const bias::TestResult& test(const Row& row) {
    return row.audit->tests[row.at];
}

CsvTable tests_table() {
    const auto count = [](const Row& row) {
        return row.audit != nullptr ? row.audit->tests.size() : 0;
    };
    return table_of(
        "tests.csv", count,
        {
            {"shuffles", [](const Row& row) -> Cell { return row.audit->shuffles; }},
            {"verdict", [](const Row& row) -> Cell { return name_of(row.audit->verdict); }},
            {"test", [](const Row& row) -> Cell { return test(row).name; }},
            {"statistic", [](const Row& row) -> Cell { return test(row).evidence.statistic; }},
            {"df", [](const Row& row) -> Cell { return test(row).evidence.df; }},
            {"p_value", [](const Row& row) -> Cell { return test(row).p; }},
            {"log10_p", [](const Row& row) -> Cell { return test(row).log10_p; }},
            {"p_holm", [](const Row& row) -> Cell { return test(row).p_holm; }},
            {"rejected", [](const Row& row) -> Cell { return test(row).rejected; }},
            {"mean", [](const Row& row) -> Cell { return test(row).evidence.mean; }},
            {"expected", [](const Row& row) -> Cell { return test(row).evidence.expected; }},
            {"skipped", [](const Row& row) -> Cell { return test(row).evidence.skipped; }},
        });
}

const bias::Positions& cells(const Row& row) {
    return *row.audit->position;
}
std::size_t place(const Row& row) {
    return row.at / cells(row).labels.size();
}
std::size_t label(const Row& row) {
    return row.at % cells(row).labels.size();
}

CsvTable positions_table() {
    const auto count = [](const Row& row) {
        return row.audit != nullptr && row.audit->position
                   ? cells(row).counts.size() * cells(row).labels.size()
                   : 0;
    };
    return table_of(
        "positions.csv", count,
        {
            {"place", [](const Row& row) -> Cell { return place(row); }},
            {"card", [](const Row& row) -> Cell { return label(row); }},
            {"label", [](const Row& row) -> Cell { return cells(row).labels[label(row)]; }},
            {"count",
             [](const Row& row) -> Cell { return cells(row).counts[place(row)][label(row)]; }},
            {"expected",
             [](const Row& row) -> Cell {
                 const std::vector<unsigned>& places = cells(row).places;
                 return cells(row).expected[label(row)] * (places.empty() ? 1 : places[place(row)]);
             }},
        });
}

std::vector<Column> leading_columns(const Names& variables) {
    std::vector<Column> columns = {
        {"result",
         [](const Row& row) -> Cell {
             return row.tournament != nullptr ? row.tournament->name : row.result->name;
         }},
        {"kind", [](const Row& row) -> Cell { return row.result->kind(); }},
    };
    for (const std::string& variable : variables) {
        columns.push_back(
            {variable, [variable](const Row& row) { return sweep_cell(*row.result, variable); }});
    }
    return columns;
}

// Only the first tables' names are kept from sweeps, so a variable may be named as a later column.
CsvTable with_leading_columns(CsvTable table, const Names& variables) {
    std::vector<Column> leading = leading_columns(variables);
    for (Column& column : leading) {
        if (std::ranges::count(table.columns, column.name, &Column::name) > 0)
            column.name = "sweep." + column.name;
    }
    table.columns.insert(table.columns.begin(), leading.begin(), leading.end());
    return table;
}

std::vector<CsvTable> tables_with(const Names& variables, const Names& measures) {
    std::vector<CsvTable> tables = {players_table(measures), seats_table(measures), summary_table(),
                                    comparisons_table(),     turns_table(),         ratings_table(),
                                    tests_table(),           positions_table()};
    for (CsvTable& table : tables) table = with_leading_columns(std::move(table), variables);
    return tables;
}

void add_once(Names& names, const std::string& name) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
}

void add_measures(Names& names, const games::GameType& game) {
    for (const games::Measure& measure : game.about().measures.per_player())
        add_once(names, measure.name);
}

}  // namespace

std::vector<std::string> sweep_variables(const std::vector<Result>& results) {
    Names variables;
    for (const Result& result : results) {
        for (const auto& [variable, value] : result.sweep) add_once(variables, variable);
    }
    return variables;
}

Cell sweep_cell(const Result& result, const std::string& variable) {
    const auto found = std::ranges::find(result.sweep, variable, &Sweep::value_type::first);
    return found == result.sweep.end() ? Cell() : Cell(text_of(found->second));
}

std::vector<CsvTable> csv_tables(const std::vector<Result>& results) {
    Names measures;
    for (const Result& result : results) {
        if (result.is_game()) add_measures(measures, *result.game().type);
    }
    std::vector<CsvTable> tables = tables_with(sweep_variables(results), measures);
    if (std::ranges::any_of(results, [](const Result& result) {
            return result.is_game() && result.game().wants_details();
        })) {
        for (CsvTable& table : detail_tables())
            tables.push_back(with_leading_columns(std::move(table), sweep_variables(results)));
    }
    return tables;
}

std::vector<Row> first_rows(const Summary& summary) {
    std::vector<Row> rows;
    for (const ResultSummary& each : summary.results)
        rows.push_back({each.result, each.game(), each.audit()});
    for (const Tournament& tournament : summary.tournaments)
        rows.push_back({.result = tournament.first_result, .tournament = &tournament});
    return rows;
}

bool is_column_name(std::string_view name) {
    static const std::vector<CsvTable> kTables = [] {
        Names measures;
        for (const games::GameType* game : games::game_types()) add_measures(measures, *game);
        return tables_with({}, measures);
    }();
    return std::ranges::any_of(kTables, [&](const CsvTable& table) {
        return std::ranges::count(table.columns, name, &Column::name) > 0;
    });
}

}  // namespace cardlab::results
