#include "report/games_csv.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "io/csv_row.hpp"

namespace cardlab::report {
namespace {

void add_cell(CsvRow& row, const results::Cell& cell) {
    std::visit([&](const auto& value) { row.add(value); }, cell.value);
}

}  // namespace

bool has_rows(const results::CsvTable& table, const results::Summary& summary) {
    return std::ranges::any_of(results::first_rows(summary), table.count_rows);
}

void write_csv(const results::CsvTable& table, const results::Summary& summary, const Sink& sink) {
    CsvRow header;
    for (const results::Column& column : table.columns) header.add(column.name);
    sink(header.line());
    for (results::Row row : results::first_rows(summary)) {
        for (const std::size_t rows = table.count_rows(row); row.at < rows; ++row.at) {
            CsvRow cells;
            for (const results::Column& column : table.columns) {
                add_cell(cells, column.cell(row));
            }
            sink(cells.line());
        }
    }
}

void write_games_header(std::span<const std::string> variables, const Sink& sink) {
    const std::vector<std::string> own = {"result", "index",  "seating",
                                          "winner", "scores", "turns"};
    CsvRow header;
    for (const std::string& name : own) header.add(name);
    // A sweep may be named seating, and the older column keeps its name.
    for (const std::string& name : variables)
        header.add(std::ranges::count(own, name) > 0 ? "sweep." + name : name);
    sink(header.line());
}

void write_games(const results::Result& result, std::span<const std::string> variables,
                 std::span<const exec::PlayedGame> games, const Sink& sink) {
    const std::size_t players = result.game().seats();
    const std::string name = csv_text(result.name);
    CsvRow sweep;
    for (const std::string& variable : variables)
        add_cell(sweep, results::sweep_cell(result, variable));
    const std::string ending = variables.empty() ? "\r\n" : "," + sweep.line();
    std::string text;
    for (const exec::PlayedGame& game : games) {
        std::array<unsigned, games::kMaxSeats> seating{};
        std::array<unsigned, games::kMaxSeats> scores{};
        std::string winner;
        for (unsigned seat = 0; seat < players; ++seat) {
            seating[seat] = game.seating[seat] + 1U;
            scores[game.seating[seat]] = game.scores[seat];
            if (game.winners == 1U << seat) winner = std::to_string(seating[seat]);
        }
        fmt::format_to(std::back_inserter(text), "{},{},{},{},{},{}{}", name, game.index,
                       fmt::join(std::span(seating).first(players), " "), winner,
                       fmt::join(std::span(scores).first(players), " "), game.turns, ending);
    }
    sink(text);
}

}  // namespace cardlab::report
