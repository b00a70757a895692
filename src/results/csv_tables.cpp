#include "results/csv_tables.hpp"

#include <algorithm>

namespace cardlab::results {
namespace {

using tables::AddRow;
using tables::Cell;
using tables::Columns;
using tables::Row;
using tables::Table;
using Names = std::vector<std::string>;

void add_once(Names& names, const std::string& name) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
}

void add_measures(Names& names, const games::GameType& game) {
    for (const games::Measure& measure : game.about().measures.always())
        add_once(names, measure.name);
}

// The properties of a run that determine its CSV columns.
struct Layout {
    Names variables;
    Names measures;  // the per-player ones that are always reported
    bool has_requested = false;
    bool has_decisions = false;
    bool has_contrasts = false;
};

Layout layout_of(const std::vector<Result>& results) {
    Layout layout = {sweep_variables(results), {}};
    for (const Result& result : results) {
        if (!result.is_game()) continue;
        add_measures(layout.measures, *result.game().type);
        layout.has_requested = layout.has_requested || result.game().wants_measures();
        layout.has_decisions = layout.has_decisions || result.game().decision_margin;
        layout.has_contrasts = layout.has_contrasts || !result.game().baseline.empty();
    }
    return layout;
}

// Makes tables that have some rows for each result of a run.
class RunTables {
public:
    RunTables(const Summary& summary, Layout layout)
        : summary_(summary), layout_(std::move(layout)) {}

    std::vector<Table> all() const {
        std::vector<Table> all = {players(), seats(),   game_summaries(), comparisons(),
                                  turns(),   ratings(), tests(),          positions()};
        if (layout_.has_decisions) all.push_back(decisions());
        if (layout_.has_contrasts) all.push_back(contrasts());
        if (!layout_.has_requested) return all;
        for (const RequestedTable& table : requested_tables()) all.push_back(requested(table));
        return all;
    }

private:
    using AddGameRows =
        std::function<void(const games::Config&, const games::Summary&, const AddRow&)>;
    using AddAuditRows = std::function<void(const bias::Summary&, const AddRow&)>;

    Table players() const {
        return of_games(
            "players",
            Columns{"player", "name", "model", "strategy", "spec", "games"} + win_columns(),
            [measures = layout_.measures](const games::Config& config, const games::Summary& game,
                                          const AddRow& add) {
                for (std::size_t at = 0; at < game.players.size(); ++at) {
                    const games::PlayerConfig& player = config.players[at];
                    add(Row{at + 1, player.name, player.model, player.strategy, player.spec,
                            game.games} +
                        win_cells(game.players[at], measures));
                }
            });
    }

    Table seats() const {
        return of_games("seats", Columns{"seat", "games"} + win_columns(),
                        [measures = layout_.measures](
                            const games::Config&, const games::Summary& game, const AddRow& add) {
                            for (std::size_t at = 0; at < game.seats.size(); ++at)
                                add(Row{at + 1, game.games} + win_cells(game.seats[at], measures));
                        });
    }

    Table game_summaries() const {
        return of_games(
            "summary",
            {"games", "draw_rate", "stalemate_rate", "unfinished_rate", "turns_mean", "turns_sd",
             "turns_median", "turns_p95", "minutes_mean", "minutes_median", "minutes_p95"},
            [](const games::Config&, const games::Summary& game, const AddRow& add) {
                add({game.games, game.draw_rate, game.stalemate_rate, game.unfinished_rate,
                     game.turns.mean, game.turns.sd, game.turns.median, game.turns.p95,
                     game.minutes.mean, game.minutes.median, game.minutes.p95});
            });
    }

    Table comparisons() const {
        return of_games(
            "comparisons",
            {"player_a", "player_b", "difference", "difference_low", "difference_high", "p_holm"},
            [](const games::Config& config, const games::Summary& game, const AddRow& add) {
                for (const games::Comparison& pair : game.comparisons)
                    add(Row{config.players[pair.a].name, config.players[pair.b].name,
                            pair.difference} +
                        ends_of(pair.difference_ci) + Row{pair.p_holm});
            });
    }

    Table decisions() const {
        return of_results("decisions",
                          {"player_a", "player_b", "games", "decision", "difference",
                           "difference_low", "difference_high"},
                          [](const ResultSummary& each, const AddRow& add) {
                              if (!each.decision) return;
                              const auto& [difference, interval, verdict] = *each.decision;
                              const std::vector<games::PlayerConfig>& players =
                                  each.result->game().players;
                              add({players[0].name, players[1].name, each.game()->games,
                                   verdict ? Cell(name_of(*verdict)) : Cell(), difference,
                                   interval.low, interval.high});
                          });
    }

    Table contrasts() const {
        return of_results("contrasts",
                          {"baseline", "player", "name", "difference", "difference_low",
                           "difference_high", "p_holm"},
                          [](const ResultSummary& each, const AddRow& add) {
                              for (std::size_t at = 0;
                                   each.contrast && at < each.contrast->players.size(); ++at) {
                                  const auto& [difference, ci, p_holm] = each.contrast->players[at];
                                  add(Row{each.contrast->baseline->name, at + 1,
                                          each.result->game().players[at].name, difference} +
                                      ends_of(ci) + Row{p_holm});
                              }
                          });
    }

    Table turns() const {
        return of_games("turns", {"turns", "games"},
                        [](const games::Config&, const games::Summary& game, const AddRow& add) {
                            if (!game.turns.histogram) return;
                            for (const auto& [length, count] : *game.turns.histogram)
                                add({length, count});
                        });
    }

    Table requested(const RequestedTable& table) const {
        return of_games(table.name, Columns{"player", "name"} + table.columns,
                        [rows_of = table.rows_of](const games::Config& config,
                                                  const games::Summary& game, const AddRow& add) {
                            for (std::size_t at = 0;
                                 at < game.players.size() && game.players[at].requested; ++at) {
                                for (const Row& row : rows_of(*game.players[at].requested))
                                    add(Row{at + 1, config.players[at].name} + row);
                            }
                        });
    }

    Table ratings() const {
        const auto make_rows = [&summary = summary_,
                                variables = layout_.variables](const AddRow& add) {
            for (const Tournament& tournament : summary.tournaments) {
                const Row leading =
                    leading_cells(tournament.name, *tournament.first_result, variables);
                for (const Tournament::Entrant& entrant : tournament.entrants)
                    add(leading + Row{entrant.name, entrant.rating} + ends_of(entrant.rating_ci));
            }
        };
        return {with_leading_columns({"name", "rating", "rating_low", "rating_high"}), make_rows,
                "ratings"};
    }

    Table tests() const {
        return of_audits(
            "tests",
            {"shuffles", "verdict", "test", "statistic", "df", "p_value", "log10_p", "p_holm",
             "rejected", "mean", "expected", "skipped"},
            [](const bias::Summary& audit, const AddRow& add) {
                for (const bias::TestResult& test : audit.tests) {
                    const bias::Evidence& evidence = test.evidence;
                    add({audit.shuffles, name_of(audit.verdict), test.name, evidence.statistic,
                         evidence.df, test.p, test.log10_p, test.p_holm, test.rejected,
                         evidence.mean, evidence.expected, evidence.skipped});
                }
            });
    }

    Table positions() const {
        return of_audits(
            "positions", {"place", "card", "label", "count", "expected"},
            [](const bias::Summary& audit, const AddRow& add) {
                if (!audit.position) return;
                const bias::Positions& cells = *audit.position;
                for (std::size_t place = 0; place < cells.counts.size(); ++place) {
                    const unsigned places = cells.places.empty() ? 1 : cells.places[place];
                    for (std::size_t card = 0; card < cells.labels.size(); ++card)
                        add({place, card, cells.labels[card], cells.counts[place][card],
                             cells.expected[card] * places});
                }
            });
    }

    // The columns that players and seats share, and their cells.
    Columns win_columns() const {
        Columns columns = {"wins",          "ties",      "win_rate",      "win_rate_low",
                           "win_rate_high", "win_share", "win_share_low", "win_share_high"};
        for (const std::string& name : layout_.measures)
            columns = columns + Columns{name + "_mean", name + "_sd"};
        return columns;
    }

    static Row win_cells(const games::PlayerSummary& player, const Names& measures) {
        Row row = Row{player.wins, player.ties, player.win_rate} + ends_of(player.win_rate_ci) +
                  Row{player.win_share} + ends_of(player.win_share_ci);
        for (const std::string& name : measures) {
            const games::MeasureSummary* const measure = player.measure(name);
            row = row + (measure != nullptr ? Row{measure->mean, measure->sd} : Row(2));
        }
        return row;
    }

    Table of_games(std::string name, const Columns& columns, const AddGameRows& add_rows) const {
        return of_results(std::move(name), columns,
                          [add_rows](const ResultSummary& each, const AddRow& add) {
                              if (each.game() != nullptr)
                                  add_rows(each.result->game(), *each.game(), add);
                          });
    }

    Table of_audits(std::string name, const Columns& columns, const AddAuditRows& add_rows) const {
        return of_results(std::move(name), columns,
                          [add_rows](const ResultSummary& each, const AddRow& add) {
                              if (each.audit() != nullptr) add_rows(*each.audit(), add);
                          });
    }

    Table of_results(
        std::string name, const Columns& columns,
        const std::function<void(const ResultSummary&, const AddRow&)>& add_rows) const {
        const auto make_rows = [&summary = summary_, variables = layout_.variables,
                                add_rows](const AddRow& add) {
            for (const ResultSummary& each : summary.results) {
                const Row leading = leading_cells(each.result->name, *each.result, variables);
                add_rows(each, [&](const Row& row) { add(leading + row); });
            }
        };
        return {with_leading_columns(columns), make_rows, std::move(name)};
    }

    // A sweep variable may share its name with a column that was added after release 1. The
    // variable's column then gets the prefix "sweep.".
    Columns with_leading_columns(const Columns& columns) const {
        Columns leading = {"result", "kind"};
        for (const std::string& variable : layout_.variables) {
            const bool clashes = std::ranges::count(columns, variable, &tables::Column::name) > 0;
            leading.emplace_back(clashes ? "sweep." + variable : variable);
        }
        return leading + columns;
    }

    static Row leading_cells(const std::string& name, const Result& result,
                             const Names& variables) {
        return Row{name, result.kind()} + sweep_cells(result, variables);
    }

    const Summary& summary_;
    Layout layout_;
};

Names files_of(Layout layout) {
    const Summary nothing;
    Names files;
    for (const Table& table : RunTables(nothing, std::move(layout)).all())
        files.push_back(table.file());
    return files;
}

}  // namespace

std::vector<Table> csv_tables(const Summary& summary) {
    return RunTables(summary, layout_of(summary.run->results)).all();
}

Names csv_files(const std::vector<Result>& results) {
    return files_of(layout_of(results));
}

Names all_csv_files() {
    return files_of({{}, {}, true, true, true});
}

Names sweep_variables(const std::vector<Result>& results) {
    Names variables;
    for (const Result& result : results) {
        for (const auto& [variable, value] : result.sweep) add_once(variables, variable);
    }
    return variables;
}

Row sweep_cells(const Result& result, const Names& variables) {
    Row cells;
    for (const std::string& variable : variables) {
        const auto found = std::ranges::find(result.sweep, variable, &Sweep::value_type::first);
        cells.push_back(found == result.sweep.end() ? Cell() : Cell(text_of(found->second)));
    }
    return cells;
}

bool is_column_name(std::string_view name) {
    static const Columns kColumns = [] {
        const Summary nothing;
        Layout layout;
        for (const games::GameType* game : games::game_types())
            add_measures(layout.measures, *game);
        Columns columns;
        for (const Table& table : RunTables(nothing, layout).all())
            columns = columns + table.columns;
        return columns;
    }();
    return std::ranges::count(kColumns, name, &tables::Column::name) > 0;
}

Row ends_of(const std::optional<stats::Interval>& interval) {
    return interval ? Row{interval->low, interval->high} : Row(2);
}

std::vector<RequestedTable> requested_tables() {
    const auto measure_rows = [](const games::RequestedSummary& player) {
        std::vector<Row> rows;
        for (const auto& [name, mean, sd, ci] : player.measures)
            rows.push_back(Row{name, mean, sd} + ends_of(ci));
        return rows;
    };
    const auto lag_rows = [](const games::RequestedSummary& player) {
        std::vector<Row> rows;
        for (const auto& [lag, chances, misses] : player.lags)
            rows.push_back({lag, chances, misses});
        return rows;
    };
    return {{"measures", {"measure", "mean", "sd", "mean_low", "mean_high"}, measure_rows},
            {"lags", {"lag", "chances", "misses"}, lag_rows}};
}

}  // namespace cardlab::results
