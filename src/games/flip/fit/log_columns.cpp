#include "games/flip/fit/log_columns.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "tables/header.hpp"

namespace cardlab::flip {
namespace {

// Each list has the likelier name first, for a log that has several of them.
constexpr std::string_view kGameNames =
    "game gameid idgame gamenumber gameno gamenum gameindex board session sessionid round";
constexpr std::string_view kTurnNames = "turn turnnumber turnno turnid move";
constexpr std::string_view kPlayerNames =
    "player playername playerid idplayer participant participantid subject subjectid user userid "
    "name who";
constexpr std::string_view kPlaceNames =
    "place position positionclicked clickedposition pos location loc cell square slot cardposition "
    "cardindex index";
constexpr std::string_view kCardNames =
    "card label cardlabel cardname cardvalue symbol value face image picture item";
constexpr std::string_view kMatchNames = "match matched ismatch correct success hit";

class PlayHeader {
public:
    explicit PlayHeader(const std::vector<std::string>& cells) : header_(cells) {}

    // With `marks`, a name counts only with one of them before or after it, as in place1.
    LogColumns::Column find(std::string_view names, std::string_view marks = "") const {
        for (const std::string_view name : split(names, ' ')) {
            for (const std::string_view mark : split(marks, ' ')) {
                for (const std::string& whole :
                     {std::string(name).append(mark), std::string(mark).append(name)}) {
                    if (const Header::Column column = header_.find(whole)) return column;
                }
            }
        }
        return std::nullopt;
    }

    LogColumns::OfFlip find_flip(std::string_view marks, std::string_view ordinal = "") const {
        LogColumns::OfFlip flip = {find(kPlaceNames, marks), find("row y", marks),
                                   find("column col x", marks), find(kCardNames, marks)};
        if (!flip.has_place() && !marks.empty()) flip.place = find("flip pick click", marks);
        if (!flip.has_place() && !ordinal.empty()) flip.place = find(ordinal);
        // Rows and columns also give the board's shape.
        if (flip.row && flip.column) flip.place.reset();
        return flip;
    }

private:
    Header header_;
};

// Gives each column that the user named its role's own name, which is looked for before all others.
std::vector<std::string> renamed_by_role(std::vector<std::string> cells,
                                         const std::vector<ColumnRole>& roles) {
    const Header header(cells);
    const auto clear = [&](std::string_view names, const std::string& mark) {
        for (const std::string_view name : split(names, ' ')) {
            if (const Header::Column column = header.find(std::string(name) + mark))
                cells[*column].clear();
        }
    };
    for (const ColumnRole& given : roles) {
        clear(given.role, "");
        // find_flip prefers a row and a column to a place, so the row is hidden from it.
        if (given.role.starts_with("place"))
            clear("row y", given.role.substr(std::string_view("place").size()));
    }
    for (const ColumnRole& given : roles) {
        const Header::Column column = header.find(given.column);
        if (column && !given.makes_files_people()) cells[*column] = given.role;
    }
    return cells;
}

std::optional<LogColumns> find_by_usual_names(const std::vector<std::string>& cells) {
    const PlayHeader header(cells);
    LogColumns columns = {
        header.find("result"),
        header.find(kGameNames),
        header.find(kTurnNames),
        header.find(kPlayerNames),
        header.find("pairs"),
        header.find("width"),
        header.find(kMatchNames),
        {header.find_flip("1 first 1st a", "first"), header.find_flip("2 second 2nd b", "second")}};
    if (!columns.flips[0].has_place() || !columns.flips[1].has_place())
        columns.flips = {header.find_flip(""), {}};
    if (!columns.flips[0].has_place()) return std::nullopt;
    // Without cards, only a column of marks can say which turns matched.
    if (!columns.match && !columns.result && !columns.flips[0].card)
        columns.match = header.find("outcome");
    return columns;
}

}  // namespace

std::vector<std::pair<std::size_t, std::string>> LogColumns::uses() const {
    std::vector<std::pair<std::size_t, std::string>> uses;
    const auto add = [&](Column column, const std::string& use) {
        if (column) uses.emplace_back(*column, use);
    };
    add(result, "result");
    add(game, "game");
    add(turn, "turn");
    add(player, "player");
    add(pairs, "pairs");
    add(width, "width");
    add(match, "match");
    for (std::size_t at = 0; at < flips.size(); ++at) {
        const std::string mark = has_whole_turns() ? std::to_string(at + 1) : "";
        add(flips[at].place, "place" + mark);
        add(flips[at].place ? Column() : flips[at].row, "row" + mark);
        add(flips[at].place ? Column() : flips[at].column, "column" + mark);
        add(flips[at].card, "card" + mark);
    }
    for (const std::size_t column : watch) add(column, "--watch");
    for (const std::size_t column : skip) add(column, "--skip");
    add(group, "group");
    std::ranges::sort(uses);
    return uses;
}

std::optional<LogColumns> read_log_header(const std::vector<std::string>& cells,
                                          const LogOptions& options) {
    std::optional<LogColumns> columns = find_by_usual_names(renamed_by_role(cells, options.roles));
    if (!columns && !find_by_usual_names(cells)) return std::nullopt;
    const Header header(cells);
    const auto named = [&](const char* flag, const std::string& name) {
        const Header::Column column = header.find(name);
        if (!column) throw InputError("{}: {}", flag, unknown_name("column", name, cells));
        return *column;
    };
    for (const ColumnRole& given : options.roles) {
        if (!given.makes_files_people()) named("--columns", given.column);
    }
    if (!columns) throw InputError("--columns leaves no column for the place");
    if (std::ranges::any_of(options.roles, &ColumnRole::makes_files_people))
        columns->player.reset();
    for (const RowTest& test : options.watch)
        columns->watch.push_back(named("--watch", test.column));
    for (const RowTest& test : options.skip) columns->skip.push_back(named("--skip", test.column));
    if (!options.group_column.empty()) columns->group = named("--by", options.group_column);
    return columns;
}

}  // namespace cardlab::flip
