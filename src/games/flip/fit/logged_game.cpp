#include "games/flip/fit/logged_game.hpp"

#include <utility>

#include "base/unicode.hpp"

namespace cardlab::flip {
namespace {

// Whether the players shared a table, where a miss passes the turn on. Otherwise they played
// solitaire games that happen to have the same number.
bool is_one_table(const LoggedGame& game) {
    for (std::size_t at = 1; at < game.turns.size(); ++at) {
        const LoggedTurn& before = game.turns[at - 1];
        const bool missed =
            !before.matched.value_or(lowercase(before.first.card) == lowercase(before.second.card));
        const LoggedTurn& turn = game.turns[at];
        if (missed && before.player == turn.player && !turn.follows_unread_row) return false;
    }
    return true;
}

void for_each_flip(LoggedGame& game, auto action) {
    for (LoggedTurn& turn : game.turns) {
        action(turn.first);
        action(turn.second);
    }
}

}  // namespace

std::vector<LoggedGame> split_solitaires(std::vector<LoggedGame> games) {
    std::vector<LoggedGame> split;
    for (LoggedGame& game : games) {
        if (is_one_table(game)) {
            split.push_back(std::move(game));
            continue;
        }
        std::map<std::string, std::size_t> game_of_player;
        for (auto& [player, rows] : game.players) {
            game_of_player[player] = split.size();
            split.push_back({{}, {{player, std::move(rows)}}, game.style, game.pairs, game.width});
        }
        for (LoggedTurn& turn : game.turns)
            split[game_of_player[turn.player]].turns.push_back(std::move(turn));
    }
    return split;
}

void number_places(std::vector<LoggedGame>& games) {
    bool has_zero = false;
    for (LoggedGame& game : games) {
        std::map<std::string, unsigned> number_of_name;
        for_each_flip(game, [&](LoggedTurn::Flip& flip) {
            if (game.style == PlaceStyle::kName)
                flip.spot.column =
                    number_of_name.try_emplace(flip.as_written, number_of_name.size())
                        .first->second;
            has_zero = has_zero || game.style == PlaceStyle::kLettered || flip.spot.column == 0 ||
                       (game.has_rows() && flip.spot.row == 0);
        });
    }
    if (has_zero) return;
    for (LoggedGame& game : games) {
        for_each_flip(game, [&](LoggedTurn::Flip& flip) {
            flip.spot = {game.has_rows() ? flip.spot.row - 1 : 0, flip.spot.column - 1};
        });
    }
}

}  // namespace cardlab::flip
