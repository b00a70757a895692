#include "games/uno/bot.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "cards/uno_names.hpp"
#include "io/json.hpp"
#include "programs/json_text.hpp"

namespace cardlab::uno {
namespace {

// The face's name as a quoted JSON string.
const std::string& face_json(Face face) {
    static const auto kNames = [] {
        std::array<std::array<std::string, kRanks>, kColors + 1> names;
        for (std::uint8_t color = 0; color <= kColors; ++color) {
            for (std::uint8_t rank = 0; rank < kRanks; ++rank) {
                if ((color == kNoColor) == (rank >= kWild))
                    names[color][rank] = '"' + face_name({color, rank}, Notation::kText) + '"';
            }
        }
        return names;
    }();
    return kNames[face.color][face.rank];
}

std::string_view color_json(unsigned color) {
    constexpr std::array<std::string_view, kColors + 1> kNames = {
        R"("red")", R"("yellow")", R"("blue")", R"("green")", "null"};
    return kNames[color];
}

void append_cards(std::string& text, const std::vector<Card>& cards, std::span<const Face> faces) {
    programs::JsonList list(text);
    for (const Card card : cards) list.next() += face_json(faces[card]);
}

void append_opponents(std::string& text, const Event& recall) {
    text += R"("opponents":)";
    programs::JsonList list(text);
    for (const Event::Opponent& opponent : recall.opponents) {
        programs::append(list.next(), R"({"seat":)", opponent.seat + 1, R"(,"cards":)",
                         opponent.size, R"(,"most":)");
        for (unsigned color = 0; color < kColors; ++color)
            programs::append(text, color == 0 ? "{" : ",", color_json(color), ":",
                             opponent.most_of[color]);
        programs::append(text, R"(},"named":)", color_json(opponent.named), "}");
    }
}

// The copies of a face are neighbors in a deck's numbering.
std::vector<Card> one_of_each_face(std::vector<Card> cards, std::span<const Face> faces) {
    const auto repeats = std::ranges::unique(cards, {}, [&](Card card) { return faces[card]; });
    cards.erase(repeats.begin(), repeats.end());
    return cards;
}

// Any spelling will do, but the one that the program was told is quicker to find.
std::optional<Card> find_card(std::string_view name, const std::vector<Card>& cards,
                              std::span<const Face> faces) {
    for (const Card card : cards) {
        const std::string_view quoted = face_json(faces[card]);
        if (quoted.substr(1, quoted.size() - 2) == name) return card;
    }
    const auto found = std::ranges::find(cards, read_face(name),
                                         [&](Card card) { return std::optional(faces[card]); });
    return found != cards.end() ? std::optional(*found) : std::nullopt;
}

std::optional<unsigned> read_color(const Json& value) {
    for (unsigned color = 0; color < kColors && value.is_string(); ++color) {
        if (same_name(value.get_ref<const std::string&>(), color_name(color, Notation::kText)))
            return color;
    }
    return std::nullopt;
}

}  // namespace

Play Bot::ask_for_play(const Situation& situation) {
    const std::span<const Face> faces = situation.faces;
    question_.clear();
    programs::append(question_, R"("turn":)", situation.turn, R"(,"hand":)");
    append_cards(question_, situation.hand, faces);
    question_ += R"(,"legal":)";
    append_cards(question_, one_of_each_face(situation.legal, faces), faces);
    programs::append(question_, R"(,"may_draw":)", situation.may_draw ? "true" : "false",
                     situation.may_draw && situation.has_drawn ? R"(,"has_drawn":true)" : "",
                     R"(,"top":)", face_json(situation.top), R"(,"color":)",
                     color_json(situation.color), R"(,"pile":)", situation.pile, R"(,"direction":)",
                     situation.direction, R"(,"scores":)");
    programs::append_numbers(question_, situation.scores);
    question_ += R"(,"discards":)";
    append_cards(question_, situation.recall.cards, faces);
    question_ += ',';
    append_opponents(question_, situation.recall);
    return read_play(conversation().ask("play", question_), situation);
}

Play Bot::read_play(const Json& answer, const Situation& situation) {
    if (member_of(answer, "draw") == true) {
        if (!situation.may_draw) conversation().reject("but a player who can play may not draw");
        return kNoPlay;
    }
    const Json& named = member_of(answer, "card");
    if (!named.is_string()) conversation().reject(R"(which has no text "card")");

    const auto card =
        find_card(named.get_ref<const std::string&>(), situation.legal, situation.faces);
    if (!card) {
        std::string legal;
        append_cards(legal, one_of_each_face(situation.legal, situation.faces), situation.faces);
        conversation().reject("but the legal cards are " + legal);
    }
    if (!situation.faces[*card].is_wild()) return {*card};
    const std::optional<unsigned> color = read_color(member_of(answer, "color"));
    if (!color) conversation().reject(R"(but a wild needs a "color": red, yellow, blue or green)");
    return {*card, *color};
}

unsigned Bot::ask_for_swap(const Event& recall) {
    question_.clear();
    append_opponents(question_, recall);
    const std::optional<unsigned> opponent =
        programs::whole_number(member_of(conversation().ask("swap", question_), "opponent"));
    if (!opponent || *opponent == 0 || *opponent > recall.opponents.size())
        conversation().reject(
            fmt::format(R"(but "opponent" must be from 1 to {})", recall.opponents.size()));
    return *opponent;
}

}  // namespace cardlab::uno
