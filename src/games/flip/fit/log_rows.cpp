#include "games/flip/fit/log_rows.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/flip/fit/log_cells.hpp"
#include "games/flip/fit/log_columns.hpp"
#include "tables/sheet.hpp"

namespace cardlab::flip {
namespace {

constexpr std::size_t kMostRows = 5'000'000;

// Whether the players shared a table, where a miss passes the turn on. Otherwise they played
// solitaire games that happen to have the same number.
bool is_one_table(const LoggedGame& game) {
    for (std::size_t at = 1; at < game.turns.size(); ++at) {
        const LoggedTurn& before = game.turns[at - 1];
        const bool missed =
            !before.matched.value_or(lowercase(before.first.card) == lowercase(before.second.card));
        if (missed && before.player == game.turns[at].player) return false;
    }
    return true;
}

class GameReader {
public:
    explicit GameReader(const InputFile& file) : name_(file.name), sheet_(file, kMostRows) {}

    std::vector<LoggedGame> read() {
        const auto is_one_cell = [](const Sheet::Row& row) { return row.cells.size() == 1; };
        const bool splits_at_blanks = std::ranges::all_of(sheet_.rows(), is_one_cell);
        std::vector<const Sheet::Row*> titles;
        for (const Sheet::Row& row : sheet_.rows()) {
            row_ = {row.line, rejoin_cells(row.cells, splits_at_blanks)};
            if (columns_ && row_.cells != header_ && add_row_if_it_has_a_place()) continue;
            if (start_table()) continue;
            if (columns_) refuse_place();
            titles.push_back(&row);
        }
        if (!columns_) {
            throw InputError(
                "{}: no header names a place column; a log of play starts as "
                "game,player,place,card does",
                name_);
        }
        for (const Sheet::Row* title : titles) sheet_.leave_out(*title, "a title");
        close_games();
        if (games_.empty()) throw InputError("{}: the log has no whole turn", name_);
        number_from_zero();
        name_players();
        return split_solitaires();
    }

private:
    struct OpenGame {
        std::size_t at = 0;  // in games_
        std::optional<LoggedTurn> half = {};
        std::optional<unsigned> turn = {};
    };

    struct Place {
        RowAndColumn spot;
        bool has_row;
        bool is_lettered = false;
    };

    [[noreturn]] void fail(std::string_view fault) const {
        throw InputError("{}: {}", sheet_.where(row_), fault);
    }

    [[noreturn]] void refuse_place() const {
        fail(fmt::format("a place is a number, b3 or [row, column], and there is none in {}",
                         in_quotes(joined(row_.cells, ","))));
    }

    std::string_view cell(LogColumns::Column column) const {
        return column && *column < row_.cells.size() ? std::string_view(row_.cells[*column]) : "";
    }

    // A header that comes again starts another log, whose games may have the same numbers.
    bool start_table() {
        const std::optional<LogColumns> columns = read_log_header(row_.cells);
        if (!columns) return false;
        close_games();
        columns_ = columns;
        header_ = row_.cells;
        return true;
    }

    std::optional<Place> read_place(const LogColumns::OfFlip& columns) const {
        if (!columns.place) {
            const auto row = read_whole(cell(columns.row));
            const auto column = read_whole(cell(columns.column));
            if (row && column) return Place{{*row, *column}, true};
            for (const auto& [letter, number] :
                 {std::pair(columns.column, columns.row), std::pair(columns.row, columns.column)}) {
                if (const auto named =
                        read_cell_name(std::string(cell(letter)) + as_label(cell(number))))
                    return Place{*named, true, true};
            }
            return std::nullopt;
        }
        const std::string_view text = cell(columns.place);
        if (const auto number = read_whole(text)) return Place{{0, *number}, false};
        if (const auto both = read_bracketed(text)) return Place{*both, true};
        if (const auto named = read_cell_name(text)) return Place{*named, true, true};
        return std::nullopt;
    }

    LoggedTurn::Flip read_flip(const LogColumns::OfFlip& columns, const Place& place) {
        if (!first_place_) first_place_ = place;
        if (place.has_row != first_place_->has_row ||
            place.is_lettered != first_place_->is_lettered)
            fail("this place is not written as those above it are");
        const std::string written =
            columns.place ? std::string(cell(columns.place))
                          : fmt::format("[{}, {}]", cell(columns.row), cell(columns.column));
        if (columns.card && cell(columns.card).empty()) fail("the card is missing");
        return {row_.line, written, place.spot, composed(as_label(cell(columns.card)))};
    }

    // `result` is whether the turn matched in some logs, and the name of a run's result in others.
    std::optional<bool> read_match() const {
        if (!columns_->match)
            return columns_->result && !columns_->flips[0].card ? read_mark(cell(columns_->result))
                                                                : std::nullopt;
        const std::optional<bool> mark = read_mark(cell(columns_->match));
        if (!mark)
            fail(fmt::format("a match is marked true or false, not {}",
                             in_quotes(cell(columns_->match))));
        return mark;
    }

    // An empty game or player repeats the one above, as merged cells and hand-typed logs have it.
    void note_names() {
        if (!cell(columns_->game).empty()) game_ = as_label(cell(columns_->game));
        if (!cell(columns_->player).empty()) player_ = as_player_name(cell(columns_->player));
        if (!read_mark(cell(columns_->result))) result_ = cell(columns_->result);
    }

    // Without a game column, a game starts where the turns are numbered afresh.
    OpenGame& game_of_row() {
        const std::optional<unsigned> turn = read_whole(cell(columns_->turn));
        auto [entry, is_new] = open_.try_emplace({result_, game_});
        OpenGame& open = entry->second;
        const bool starts_again =
            turn && open.turn && *turn < *open.turn && *turn <= 1 && !columns_->game;
        if (is_new || starts_again) {
            close(open);
            open = {games_.size()};
            games_.push_back(
                {{}, false, read_whole(cell(columns_->pairs)), read_whole(cell(columns_->width))});
            results_.push_back(result_);
        }
        if (open.half && turn && open.turn && *turn != *open.turn && pairs_share_turns_)
            fail(fmt::format("turn {} has only one flip", *open.turn));
        pairs_share_turns_ = pairs_share_turns_ || (open.half && turn && turn == open.turn);
        open.turn = turn;
        return open;
    }

    bool add_row_if_it_has_a_place() {
        const std::optional<Place> place = read_place(columns_->flips[0]);
        if (!place) return false;
        note_names();
        OpenGame& open = game_of_row();
        const LoggedTurn::Flip flip = read_flip(columns_->flips[0], *place);
        if (columns_->has_whole_turns()) {
            const std::optional<Place> second = read_place(columns_->flips[1]);
            if (!second) refuse_place();
            games_[open.at].turns.push_back(
                {player_, flip, read_flip(columns_->flips[1], *second), read_match()});
        } else if (!open.half) {
            open.half = {player_, flip, {}, {}};
        } else {
            if (open.half->player != player_)
                fail(fmt::format("{} has turned only one card", in_quotes(open.half->player)));
            games_[open.at].turns.push_back({player_, open.half->first, flip, read_match()});
            open.half.reset();
        }
        return true;
    }

    void close(const OpenGame& open) const {
        if (open.half)
            sheet_.warn({open.half->first.line, {}},
                        "left out, as the game stops after a turn's first flip");
    }

    void close_games() {
        for (const auto& entry : std::exchange(open_, {})) close(entry.second);
    }

    void for_each_flip(auto action) {
        for (LoggedGame& game : games_) {
            for (LoggedTurn& turn : game.turns) {
                action(turn.first);
                action(turn.second);
            }
        }
    }

    void number_from_zero() {
        const bool has_rows = first_place_->has_row;
        bool has_zero = first_place_->is_lettered;
        for_each_flip([&](const LoggedTurn::Flip& flip) {
            has_zero = has_zero || flip.spot.column == 0 || (has_rows && flip.spot.row == 0);
        });
        for_each_flip([&](LoggedTurn::Flip& flip) {
            if (!has_zero) flip.spot = {has_rows ? flip.spot.row - 1 : 0, flip.spot.column - 1};
        });
        for (LoggedGame& game : games_) game.has_rows = has_rows;
    }

    // Player 1 of one result is not player 1 of another.
    void name_players() {
        if (std::ranges::count(results_, results_.front()) == std::ssize(results_)) return;
        for (std::size_t at = 0; at < games_.size(); ++at) {
            for (LoggedTurn& turn : games_[at].turns)
                turn.player = results_[at] + ": " + turn.player;
        }
    }

    std::vector<LoggedGame> split_solitaires() {
        std::vector<LoggedGame> games;
        for (LoggedGame& game : games_) {
            const bool is_shared = is_one_table(game);
            std::map<std::string, std::size_t> game_of_player;
            for (LoggedTurn& turn : std::exchange(game.turns, {})) {
                const auto [entry, is_new] =
                    game_of_player.try_emplace(is_shared ? "" : turn.player, games.size());
                if (is_new) games.push_back(game);
                games[entry->second].turns.push_back(std::move(turn));
            }
        }
        if (games.empty()) throw InputError("{}: the log has no whole turn", name_);
        return games;
    }

    std::string name_;
    Sheet sheet_;
    Sheet::Row row_;
    std::vector<std::string> header_;
    std::optional<LogColumns> columns_;
    std::optional<Place> first_place_;
    bool pairs_share_turns_ = false;  // some logs number their flips instead
    std::string result_;
    std::string game_;
    std::string player_ = "1";
    std::map<std::pair<std::string, std::string>, OpenGame> open_;
    std::vector<LoggedGame> games_;
    std::vector<std::string> results_;  // the result of each game
};

}  // namespace

std::vector<LoggedGame> read_logged_games(const InputFile& file) {
    return GameReader(file).read();
}

}  // namespace cardlab::flip
