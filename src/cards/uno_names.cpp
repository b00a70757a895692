#include "cards/uno_names.hpp"

#include <array>
#include <map>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace cardlab {
namespace {

// One name for each Notation, in that enum's order.
using Names = std::array<std::string_view, 3>;

constexpr std::array<Names, kColors> kColorNames = {
    {{"red", "100", "红"}, {"yellow", "200", "黄"}, {"blue", "300", "蓝"}, {"green", "400", "绿"}}};

constexpr std::array<Names, kRanks - kDrawTwo> kRankNames = {{{"+2", "", "加"},
                                                              {"skip", "", "禁"},
                                                              {"reverse", "", "转"},
                                                              {"wild", "550", "改"},
                                                              {"wild +4", "660", "改加四"}}};

std::string squeezed(std::string_view text) {
    std::string key = replaced(lowercase(trimmed(text)), "\u00a0", "");
    std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    for (const std::string_view draw : {"draw", "plus"}) key = replaced(key, draw, "+");
    return replaced(replaced(key, "+two", "+2"), "+four", "+4");
}

std::map<std::string, Face> every_spelling() {
    std::map<std::string, Face> faces = {{"+4", {kNoColor, kWildFour}}};
    for (std::uint8_t rank = 0; rank < kRanks; ++rank) {
        for (std::uint8_t color = 0; color < kColors; ++color) {
            const Face face = {rank >= kWild ? std::uint8_t{kNoColor} : color, rank};
            for (const auto notation : {Notation::kText, Notation::kCode, Notation::kChinese}) {
                faces[squeezed(face_name(face, notation))] = face;
            }
        }
    }
    return faces;
}

}  // namespace

Key notation_key() {
    return Key::choice("notation", {"text", "code", "zh"}, "Name UNO cards as red 4, 104 or 红4");
}

Notation notation_named(std::string_view name) {
    return name == "zh" ? Notation::kChinese : name == "code" ? Notation::kCode : Notation::kText;
}

std::string color_name(unsigned color, Notation notation) {
    return std::string(kColorNames[color][static_cast<std::size_t>(notation)]);
}

std::string face_name(Face face, Notation notation) {
    std::string rank =
        face.is_number()
            ? std::to_string(face.rank)
            : std::string(kRankNames[face.rank - kDrawTwo][static_cast<std::size_t>(notation)]);
    if (face.is_wild()) return rank;
    if (notation == Notation::kCode) return std::to_string(100 * (face.color + 1) + face.rank);
    return fmt::format("{}{}{}", color_name(face.color, notation),
                       notation == Notation::kText ? " " : "", rank);
}

std::optional<Face> read_face(std::string_view text) {
    static const std::map<std::string, Face> kFaces = every_spelling();
    // A spreadsheet may have saved the code 104 as 104.0.
    if (text.ends_with(".0") || text.ends_with(",0")) text.remove_suffix(2);
    const auto found = kFaces.find(squeezed(text));
    return found == kFaces.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> in_notation(const std::vector<std::string>& labels, Notation notation) {
    std::vector<std::string> names;
    for (const std::string& label : labels) {
        const std::optional<Face> face = read_face(label);
        if (!face) return labels;
        names.push_back(face_name(*face, notation));
    }
    return names;
}

}  // namespace cardlab
