#include "report/games_csv.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "io/csv_row.hpp"
#include "results/csv_tables.hpp"
#include "tables/writers.hpp"

namespace cardlab::report {

void write_games_header(const std::vector<std::string>& variables, const Sink& sink) {
    const std::vector<std::string> own = {"result", "index",  "seating",
                                          "winner", "scores", "turns"};
    CsvRow header;
    for (const std::string& name : own) header.add(name);
    // If a sweep variable has a fixed column's name, such as "seating", the variable gets a prefix.
    for (const std::string& name : variables)
        header.add(std::ranges::count(own, name) > 0 ? "sweep." + name : name);
    sink(header.line());
}

void write_games(const results::Result& result, const std::vector<std::string>& variables,
                 std::span<const exec::PlayedGame> games, const Sink& sink) {
    const std::size_t players = result.game().seats();
    const std::string name = csv_text(result.name);
    const std::string ending =
        variables.empty() ? "\r\n"
                          : "," + tables::csv_line(results::sweep_cells(result, variables));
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
