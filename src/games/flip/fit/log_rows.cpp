#include "games/flip/fit/log_rows.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/flip/fit/log_cells.hpp"
#include "tables/sheet.hpp"

namespace cardlab::flip {
namespace {

constexpr std::size_t kMostRows = 5'000'000;

class GameReader {
public:
    GameReader(const InputFile& file, const LogOptions& options, ColumnReport& report)
        : name_(file.name), options_(options), report_(report), sheet_(file, kMostRows) {
        const auto is_one_cell = [](const Sheet::Row& row) { return row.cells.size() == 1; };
        splits_at_blanks_ = std::ranges::all_of(sheet_.rows(), is_one_cell);
        names_players_ = std::ranges::any_of(options.roles, &ColumnRole::makes_files_people);
        if (names_players_) player_ = name_;
    }

    LoggedGames read() {
        std::vector<const Sheet::Row*> titles;
        for (std::span<const Sheet::Row> rest = sheet_.rows(); !rest.empty();
             rest = rest.subspan(1)) {
            load(rest[0]);
            const bool has_place =
                columns_ && row_.cells != header_ && read_place(columns_->flips[0]);
            if (!has_place && start_table(rest.subspan(1))) continue;
            if (columns_) {
                add_row();
            } else {
                titles.push_back(rest.data());
            }
        }
        if (!columns_) {
            throw InputError(
                "{}: no header names a place column; a log of play starts as "
                "game,player,place,card does, or --columns names its columns",
                name_);
        }
        for (const Sheet::Row* title : titles) sheet_.leave_out(*title, "a title");
        close_games();
        for (LoggedGame& game : games_) game.style = style_.value_or(PlaceStyle::kNumber);
        name_players();
        std::vector<LoggedGame> games = split_solitaires(std::move(games_));
        number_places(games);
        refuse_turns_taken_for_games(games);
        return {std::move(games), names_players_};
    }

private:
    struct OpenGame {
        std::size_t at = 0;  // in games_
        std::optional<LoggedTurn> half = {};
        std::optional<unsigned> turn = {};
        bool has_unread_row = false;  // since the last whole turn
    };

    void load(const Sheet::Row& row) {
        row_ = {row.line, rejoin_cells(row.cells, splits_at_blanks_)};
    }

    std::string at_row(std::string_view fault) const {
        return fmt::format("{}: {}", sheet_.where(row_), fault);
    }
    [[noreturn]] void fail(std::string_view fault) const { throw InputError("{}", at_row(fault)); }

    std::string_view cell(LogColumns::Column column) const {
        return column && *column < row_.cells.size() ? std::string_view(row_.cells[*column]) : "";
    }

    // A header that comes again starts another log, whose games may have the same numbers.
    bool start_table(std::span<const Sheet::Row> below) {
        const std::optional<LogColumns> columns =
            with_context(sheet_.where(row_), [&] { return read_log_header(row_.cells, options_); });
        if (!columns) return false;
        close_games();
        const bool is_first = !columns_;
        columns_ = columns;
        header_ = row_.cells;
        names_players_ = names_players_ || columns->player;
        report_.start_table(name_, header_, *columns);
        if (is_first && has_named_places(below)) style_ = PlaceStyle::kName;
        return true;
    }

    // Whether over a quarter of the first rows have a place that cannot be parsed. Places are then
    // arbitrary names, whereas fewer such rows are mistakes.
    bool has_named_places(std::span<const Sheet::Row> rows) {
        constexpr std::size_t kRowsLookedAt = 200;
        rows = rows.first(std::min(rows.size(), kRowsLookedAt));
        const auto is_named = [&](const Sheet::Row& row) {
            load(row);
            return !cell(columns_->flips[0].place).empty() && row_.cells != header_ &&
                   !read_place(columns_->flips[0]);
        };
        const auto named = static_cast<std::size_t>(std::ranges::count_if(rows, is_named));
        return named > 1 && 4 * named > rows.size();
    }

    std::optional<LoggedPlace> read_place(const LogColumns::OfFlip& columns) const {
        if (!columns.place) return read_row_and_column(cell(columns.row), cell(columns.column));
        if (style_ != PlaceStyle::kName) return read_place_cell(cell(columns.place));
        return cell(columns.place).empty() ? std::nullopt
                                           : std::optional(LoggedPlace{{}, PlaceStyle::kName});
    }

    LoggedTurn::Flip read_flip(const LogColumns::OfFlip& columns) {
        const std::optional<LoggedPlace> place = read_place(columns);
        if (!place) {
            fail(fmt::format("a place is a number, b3 or [row, column], and there is none in {}",
                             in_quotes(joined(row_.cells, ","))));
        }
        if (!style_) style_ = place->style;
        if (place->style != style_) fail("this place is not written as those above it are");
        const std::string written =
            columns.place ? composed(cell(columns.place))
                          : fmt::format("[{}, {}]", cell(columns.row), cell(columns.column));
        if (columns.card && cell(columns.card).empty()) fail("the card is missing");
        return {row_.line, written, place->spot, composed(as_label(cell(columns.card)))};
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

    // An empty game, player or group repeats the one above, as merged cells and hand-typed logs
    // have it.
    void note_names() {
        if (!cell(columns_->game).empty()) game_ = as_label(cell(columns_->game));
        if (!cell(columns_->player).empty()) player_ = as_name(cell(columns_->player));
        if (!cell(columns_->group).empty()) group_ = as_name(cell(columns_->group));
        if (!read_mark(cell(columns_->result))) result_ = cell(columns_->result);
    }

    std::string_view cell_or_name_above(std::size_t column) const {
        if (!cell(column).empty()) return cell(column);
        if (column == columns_->game) return game_;
        if (column == columns_->player) return player_;
        return column == columns_->group ? std::string_view(group_) : "";
    }

    bool meets_any(const std::vector<RowTest>& tests,
                   const std::vector<std::size_t>& columns) const {
        for (std::size_t at = 0; at < tests.size(); ++at) {
            if (tests[at].holds_for(cell_or_name_above(columns[at]))) return true;
        }
        return false;
    }

    // A game also starts where its player comes to another group, or without a game column where
    // the turns are numbered afresh.
    OpenGame& game_of_row(std::optional<unsigned> turn) {
        auto [entry, is_new] = open_.try_emplace({result_, game_});
        OpenGame& open = entry->second;
        const auto changes_group = [&] {
            const auto known = games_[open.at].players.find(player_);
            return known != games_[open.at].players.end() &&
                   lowercase(known->second.group) != lowercase(group_);
        };
        const bool starts_again =
            turn && open.turn && *turn < *open.turn && *turn <= 1 && !columns_->game;
        if (is_new || starts_again || (columns_->group && changes_group())) {
            close(open);
            open = {games_.size()};
            games_.push_back({.turns = {},
                              .pairs = read_whole(cell(columns_->pairs)),
                              .width = read_whole(cell(columns_->width))});
            results_.push_back(result_);
        }
        return open;
    }

    void add_row() {
        report_.add_row(row_.cells);
        note_names();
        const std::optional<unsigned> turn = read_whole(cell(columns_->turn));
        OpenGame& open = game_of_row(turn);
        std::map<std::string, PlayerRows>& players = games_[open.at].players;
        if (open.half && open.half->player != player_) {
            players[open.half->player].fault =
                at_row(fmt::format("{} has turned only one card", in_quotes(open.half->player)));
            open.half.reset();
            open.has_unread_row = true;
        }
        PlayerRows& rows = players.try_emplace(player_, PlayerRows{group_}).first->second;
        rows.is_skipped = rows.is_skipped || meets_any(options_.skip, columns_->skip);
        try {
            if (rows.fault.empty()) add_flips(open, turn, rows);
        } catch (const InputError& error) {
            rows.fault = error.what();
            open.half.reset();
        }
        if (!rows.fault.empty()) open.has_unread_row = true;
        open.turn = turn;
    }

    void check_count(const OpenGame& open, unsigned turn, PlayerRows& rows) {
        constexpr unsigned kLongestGap = 10;  // a column with larger jumps does not count flips
        if (open.half && turn != open.turn && pairs_share_turns_)
            fail(fmt::format("turn {} has only one flip", *open.turn));
        pairs_share_turns_ = pairs_share_turns_ || (open.half && turn == open.turn);
        const bool counts_flips = !pairs_share_turns_ && !columns_->has_whole_turns();
        if (counts_flips && rows.gap.empty() && turn > *open.turn + 1 &&
            turn <= *open.turn + kLongestGap)
            rows.gap = at_row(fmt::format("{} goes from {} to {}, so a flip is missing",
                                          header_[*columns_->turn], *open.turn, turn));
    }

    void add_flips(OpenGame& open, std::optional<unsigned> turn, PlayerRows& rows) {
        if (columns_->group && group_.empty()) fail("the group is missing");
        const LoggedTurn::Flip flip = read_flip(columns_->flips[0]);
        if (turn && open.turn) check_count(open, *turn, rows);
        const bool is_watched = meets_any(options_.watch, columns_->watch);
        const auto add_turn = [&](const LoggedTurn::Flip& first, const LoggedTurn::Flip& second,
                                  bool watched) {
            games_[open.at].turns.push_back({player_, first, second, read_match(), watched,
                                             std::exchange(open.has_unread_row, false)});
        };
        if (columns_->has_whole_turns()) {
            add_turn(flip, read_flip(columns_->flips[1]), is_watched);
        } else if (!open.half) {
            open.half = {player_, flip, {}, {}, is_watched};
        } else {
            add_turn(open.half->first, flip, open.half->is_watched || is_watched);
            open.half.reset();
        }
    }

    void close(const OpenGame& open) const {
        if (!open.half) return;
        const PlayerRows& rows = games_[open.at].players.at(open.half->player);
        if (rows.gap.empty() && !rows.is_skipped)
            sheet_.warn({open.half->first.line, {}},
                        "left out, as the game stops after a turn's first flip");
    }

    void close_games() {
        for (const auto& entry : std::exchange(open_, {})) close(entry.second);
    }

    // "round" is a game in some logs, and a turn in others. Only a game of one pair ends in one
    // turn.
    void refuse_turns_taken_for_games(const std::vector<LoggedGame>& games) const {
        const auto has_one_turn = [](const LoggedGame& game) { return game.turns.size() == 1; };
        const auto has_more_pairs = [](const LoggedGame& game) {
            const LoggedTurn& turn = game.turns[0];
            return !turn.matched.value_or(turn.first.card == turn.second.card);
        };
        if (!columns_->game || games.size() < 3 || !std::ranges::all_of(games, has_one_turn) ||
            std::ranges::none_of(games, has_more_pairs))
            return;
        throw InputError(
            "{0}: {1} is taken for the game, but then every game has one turn; if it counts the "
            "turns, pass --columns turn={1}",
            name_, header_[*columns_->game]);
    }

    // Player 1 of one result is not player 1 of another.
    void name_players() {
        if (std::ranges::adjacent_find(results_, std::not_equal_to()) == results_.end()) return;
        for (std::size_t at = 0; at < games_.size(); ++at) {
            const std::string prefix = results_[at] + ": ";
            for (LoggedTurn& turn : games_[at].turns) turn.player.insert(0, prefix);
            for (auto& [player, rows] : std::exchange(games_[at].players, {}))
                games_[at].players[prefix + player] = std::move(rows);
        }
    }

    std::string name_;
    const LogOptions& options_;
    ColumnReport& report_;
    Sheet sheet_;
    bool splits_at_blanks_ = false;
    bool names_players_ = false;
    Sheet::Row row_;
    std::vector<std::string> header_;
    std::optional<LogColumns> columns_;
    std::optional<PlaceStyle> style_;
    bool pairs_share_turns_ = false;  // some logs number their flips instead
    std::string result_;
    std::string game_;
    std::string player_ = "1";
    std::string group_;
    std::map<std::pair<std::string, std::string>, OpenGame> open_;
    std::vector<LoggedGame> games_;
    std::vector<std::string> results_;  // the result of each game
};

}  // namespace

LoggedGames read_logged_games(const InputFile& file, const LogOptions& options,
                              ColumnReport& report) {
    return GameReader(file, options, report).read();
}

}  // namespace cardlab::flip
