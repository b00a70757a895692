#include "games/flip/fit/real_games.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/flip/fit/log_rows.hpp"

namespace cardlab::flip {
namespace {

// A logged game, and the result of validating it.
struct Candidate {
    const InputFile* file;
    LoggedGame logged;
    BoardHints hints;
    std::optional<RealGame> game = {};
    std::string fault = {};
    bool lacks_size = false;

    std::string first_of(std::string PlayerRows::*message) const {
        for (const auto& [player, rows] : logged.players) {
            if (!(rows.*message).empty()) return rows.*message;
        }
        return "";
    }

    void check() {
        fault = first_of(&PlayerRows::fault);
        if (!fault.empty() || logged.turns.empty()) return;
        try {
            game = check_game(*file, logged, hints);
        } catch (const SizeUnknown& error) {
            fault = error.what();
            lacks_size = true;
        } catch (const InputError& error) {
            fault = error.what();
        }
        // A game that stops after a few matches looks like a whole small one.
        if (game && !logged.pairs && !hints.pairs && game->turns.size() == pairs())
            lacks_size = true;
    }

    unsigned pairs() const {
        return static_cast<unsigned>(std::ranges::count(game->has_card, true) / 2);
    }
};

// Gives the games whose size is unknown that of the others, if those agree.
void infer_sizes(std::vector<Candidate>& candidates, std::vector<std::string>& reading) {
    std::set<unsigned> sizes;
    for (const Candidate& each : candidates) {
        if (each.game && !each.lacks_size) sizes.insert(each.pairs());
    }
    if (sizes.size() != 1) return;
    std::size_t unfinished = 0;
    for (Candidate& each : candidates) {
        if (!each.lacks_size || (each.game && each.pairs() >= *sizes.begin())) continue;
        each.game.reset();
        each.hints.pairs = *sizes.begin();
        each.check();
        ++unfinished;
    }
    if (unfinished == 0) return;
    reading.push_back(fmt::format("Took {} to have {}, as the finished ones do.",
                                  counted(unfinished, "unfinished game"),
                                  counted(*sizes.begin(), "pair")));
}

void refuse_or_leave_out_bad_games(const std::vector<Candidate>& candidates, bool leaves_out) {
    constexpr std::size_t kMostListed = 10;
    std::vector<std::string> faults;
    for (const Candidate& each : candidates) {
        const std::string gap = each.first_of(&PlayerRows::gap);
        if (each.fault.empty()) {
            if (!gap.empty()) each.file->warn(gap);
            continue;
        }
        faults.push_back(gap.empty() ? each.fault
                                     : fmt::format("{}, and then {}", gap, each.fault));
        if (leaves_out) each.file->warn(faults.back() + "; the game is left out");
    }
    if (leaves_out || faults.empty()) return;
    const std::size_t count = faults.size();
    if (count > kMostListed) {
        faults.resize(kMostListed);
        faults.push_back(fmt::format("and {} more", grouped(count - kMostListed)));
    }
    throw InputError("{}; --skip-bad-games leaves out {}", joined(faults, "; "),
                     count == 1 ? "that game" : fmt::format("these {} games", grouped(count)));
}

void warn_of_names_that_differ_in_case(const std::vector<RealGame>& games, const Warn& warn) {
    std::map<std::string, std::string> first_spellings;
    for (const RealGame& game : games) {
        for (const RealGame::Seat& seat : game.seats) {
            const std::string& first =
                first_spellings.try_emplace(lowercase(seat.player), seat.player).first->second;
            if (first != seat.player)
                warn(fmt::format("{} and {} are taken for two people", in_quotes(first),
                                 in_quotes(seat.player)));
        }
    }
}

}  // namespace

RealGames read_real_games(std::span<const InputFile> files, const LogOptions& options) {
    ColumnReport report;
    std::vector<Candidate> candidates;
    std::size_t skipped = 0;
    std::size_t files_without_names = 0;
    for (const InputFile& file : files) {
        LoggedGames logged = read_logged_games(file, options, report);
        files_without_names += logged.names_players ? 0 : 1;
        const auto is_empty = [](const LoggedGame& game) {
            return game.turns.empty() && std::ranges::all_of(game.players, [](const auto& entry) {
                       return entry.second.fault.empty();
                   });
        };
        if (std::ranges::all_of(logged.games, is_empty) && !options.skips_bad_games)
            throw InputError("{}: the log has no whole turn", file.name);
        skipped += std::erase_if(logged.games, [](const LoggedGame& game) {
            return std::ranges::any_of(game.players,
                                       [](const auto& entry) { return entry.second.is_skipped; });
        });
        BoardHints hints = {options.pairs, options.width};
        for (const LoggedGame& game : logged.games)
            hints.widest = std::max(hints.widest, extent_of(game).column);
        for (LoggedGame& game : logged.games)
            candidates.emplace_back(Candidate{&file, std::move(game), hints}).check();
    }

    RealGames real = {{}, report.sentences()};
    if (!options.skip.empty())
        real.reading.push_back(fmt::format("--skip left out {}.", counted(skipped, "game")));
    infer_sizes(candidates, real.reading);
    refuse_or_leave_out_bad_games(candidates, options.skips_bad_games);
    std::size_t watched = 0;
    for (Candidate& each : candidates) {
        if (!each.game) continue;
        watched += static_cast<std::size_t>(
            std::ranges::count_if(each.logged.turns, &LoggedTurn::is_watched));
        real.games.push_back(std::move(*each.game));
    }
    if (!options.watch.empty())
        real.reading.push_back(
            fmt::format("--watch took {} as only watched.", counted(watched, "turn")));
    if (real.games.empty()) {
        const bool were_left_out = skipped > 0 || options.skips_bad_games;
        throw InputError("{}: {}", files[0].name,
                         were_left_out ? "every game is left out"
                                       : "no game is finished, so the log needs a card column");
    }
    if (files_without_names > 1) {
        files[0].warn(
            fmt::format("{} logs name no player, and are taken for one person; --columns "
                        "player=file makes each a person",
                        files_without_names));
    }
    warn_of_names_that_differ_in_case(real.games, files[0].warn);
    return real;
}

}  // namespace cardlab::flip
