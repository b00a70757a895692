#include "games/uno/narration.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cards/uno_names.hpp"
#include "games/audience.hpp"
#include "games/transcript.hpp"
#include "games/uno/deck.hpp"
#include "games/uno/engine.hpp"

namespace cardlab::uno {
namespace {

using Kind = Event::Kind;

// How one kind of event is written. The JSON form has the members that the text mentions, and the
// seat if has_seat(kind).
struct EventFormat {
    const char* name;
    const char* text;
    const char* number_key = nullptr;
};

// In the order of Event::Kind.
constexpr auto kEventFormats = std::to_array<EventFormat>({
    {"round", "\n{player} deals"},
    {"hand", "    {player}: {cards}"},
    {"put_back", "    {cards} is turned up, and goes back into the pile"},
    {"first_card", "    the first card is {cards}{named}"},
    {"turn", "Turn {number}: {player} holds {cards}", "turn"},
    {"recall", "    recalls the discards {cards}{opponents}"},
    {"draw", "    draws {cards}"},
    {"pass", "    passes"},
    {"play", "    plays {cards}{named}"},
    {"missed_call", "    forgets to call UNO"},
    {"penalty", "    {player} must draw {cards}"},
    {"skip", "    {player} is skipped"},
    {"reverse", "    play turns round"},
    {"stack", "    {player} can answer, with {number} cards at stake", "total"},
    {"challenge", "    {player} challenges {other}, who {bluffed}"},
    {"swap", "    swaps hands with {other}"},
    {"rotate", "    every hand moves one seat on"},
    {"jump_in", "    {player} jumps in"},
    {"reshuffle", "    {number} discards are shuffled into a new pile", "pile"},
    {"out", "{player} goes out, and scores {number}", "points"},
    {"stalemate", "No card has moved for a full round"},
});
static_assert(kEventFormats.size() == static_cast<std::size_t>(Kind::kStalemate) + 1);

bool has_seat(Kind kind) {
    return kind != Kind::kPutBack && kind != Kind::kReshuffle && kind != Kind::kStalemate;
}

const EventFormat& format_of(const Event& event) {
    return kEventFormats[static_cast<std::size_t>(event.kind)];
}

// `cards` has the names of the event's cards, in the same notation.
Json event_json(const Event& event, const std::vector<std::string>& cards, Notation notation) {
    const EventFormat& event_format = format_of(event);
    const auto color = [&](unsigned each) { return color_name(each, notation); };
    Json json = {{"event", event_format.name}};
    if (has_seat(event.kind)) json["seat"] = event.seat + 1;
    if (contains(event_format.text, "{cards}")) json["cards"] = cards;
    if (contains(event_format.text, "{named}")) json["color"] = color(event.color);
    if (contains(event_format.text, "{other}")) json["other"] = event.other + 1;
    if (contains(event_format.text, "{bluffed}")) json["bluffed"] = event.number == 1;
    if (event_format.number_key != nullptr) json[event_format.number_key] = event.number;
    for (const auto& opponent : event.opponents) {
        Json most_of;
        for (unsigned each = 0; each < kColors; ++each)
            most_of[color(each)] = opponent.most_of[each];
        json["opponents"].push_back(
            {{"seat", opponent.seat + 1},
             {"size", opponent.size},
             {"at_most", most_of},
             {"named", opponent.named == kNoColor ? Json() : Json(color(opponent.named))}});
    }
    return json;
}

// Whether only the event's own seat sees its cards.
bool is_face_down(Kind kind) {
    return kind == Kind::kHand || kind == Kind::kTurn || kind == Kind::kDraw ||
           kind == Kind::kPenalty;
}

// A row for each event, with the cells that its JSON has.
class MoveLogger {
public:
    MoveLogger(const Deck& deck, games::MoveLog& log) : deck_(deck), log_(log) {}

    void operator()(const Event& event) {
        const EventFormat& event_format = format_of(event);
        if (event.kind == Kind::kRound || event.kind == Kind::kTurn)
            turn_ = static_cast<memory::Turn>(event.number);
        const auto number_if = [](bool has, unsigned number) {
            return has ? std::to_string(number) : "";
        };
        log_.add(turn_, number_if(has_seat(event.kind), log_.player_in(event.seat)),
                 event_format.name, joined(deck_.names_of(event.cards), "|"),
                 event.color == kNoColor ? "" : color_name(event.color, Notation::kText),
                 number_if(contains(event_format.text, "{other}"), log_.player_in(event.other)),
                 number_if(event_format.number_key != nullptr || event.kind == Kind::kChallenge,
                           event.number));
    }

private:
    const Deck& deck_;
    games::MoveLog& log_;
    memory::Turn turn_ = 0;
};

class Narrator {
public:
    Narrator(const games::Transcript& transcript, const Deck& deck)
        : transcript_(transcript),
          faces_(faces_of(deck)),
          notation_(transcript.options().notation.value_or(Notation::kText)) {}

    void operator()(const Event& event) const {
        const EventFormat& event_format = format_of(event);
        const bool names_color = event.color != kNoColor && faces_[event.cards[0]].is_wild();
        std::string opponents;
        for (const auto& opponent : event.opponents) opponents += opponent_text(opponent);
        const std::vector<std::string> cards = transcript_.cards(event.cards);
        transcript_.write(
            event_json(event, cards, notation_),
            fmt::format(
                fmt::runtime(event_format.text), fmt::arg("player", transcript_.player(event.seat)),
                fmt::arg("other", transcript_.player(event.other)),
                fmt::arg("number", event.number), fmt::arg("cards", joined(cards)),
                fmt::arg("opponents", opponents),
                fmt::arg("named", names_color ? ", naming " + color(event.color) : ""),
                fmt::arg("bluffed", event.number == 1 ? "was bluffing" : "was not bluffing")));
    }

private:
    std::string color(unsigned color) const { return color_name(color, notation_); }

    std::string opponent_text(const Event::Opponent& opponent) const {
        std::vector<std::string> facts;
        for (unsigned each = 0; each < kColors; ++each) {
            const unsigned most = opponent.most_of[each];
            if (most < opponent.size) {
                facts.push_back(fmt::format(
                    "has {} {}", most == 0 ? "no" : fmt::format("at most {}", most), color(each)));
            }
        }
        if (opponent.named != kNoColor) facts.push_back("named " + color(opponent.named));
        return facts.empty() ? ""
                             : fmt::format("\n    recalls that {} {}",
                                           transcript_.player(opponent.seat), joined(facts));
    }

    const games::Transcript& transcript_;
    std::vector<Face> faces_;
    Notation notation_;
};

}  // namespace

Watcher narrator(const games::Setup& setup, const games::Transcript& transcript) {
    return Narrator(transcript, *setup.deck);
}

Watcher move_logger(const games::Setup& setup, games::MoveLog& log) {
    return MoveLogger(*setup.deck, log);
}

Watcher announcer(const games::Setup& setup) {
    return [&audience = *setup.audience, &deck = *setup.deck](const Event& event) {
        if (event.kind == Kind::kRecall) return;
        const Json json = event_json(event, deck.names_of(event.cards), Notation::kText);
        if (is_face_down(event.kind)) {
            audience.tell_face_down(json, event.seat);
        } else {
            audience.tell(json);
        }
    };
}

}  // namespace cardlab::uno
