#include "games/flip/fit/log_columns.hpp"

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

}  // namespace

std::optional<LogColumns> read_log_header(const std::vector<std::string>& cells) {
    const PlayHeader header(cells);
    LogColumns columns = {
        header.find("result outcome"),
        header.find(kGameNames),
        header.find(kTurnNames),
        header.find(kPlayerNames),
        header.find("pairs"),
        header.find("width"),
        header.find(kMatchNames),
        {header.find_flip("1 first 1st a", "first"), header.find_flip("2 second 2nd b", "second")}};
    if (columns.flips[0].has_place() && columns.flips[1].has_place()) return columns;
    columns.flips = {header.find_flip(""), {}};
    if (!columns.flips[0].has_place()) return std::nullopt;
    return columns;
}

}  // namespace cardlab::flip
