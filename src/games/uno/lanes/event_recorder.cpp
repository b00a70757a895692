#include "games/uno/lanes/event_recorder.hpp"

#include <algorithm>

#include "games/uno/deck.hpp"

namespace cardlab::uno::in_lanes {

EventRecorder::EventRecorder(const Deck& deck, unsigned players)
    : deck_cards_(deck_cards_of(deck)), players_(players) {}

std::vector<Card> EventRecorder::listed(auto cards_in_plane) const {
    std::vector<Card> cards;
    for (unsigned plane = 0; plane < kPlanes; ++plane) {
        const std::uint64_t bits = cards_in_plane(plane);
        for_each_bit({&bits, 1},
                     [&](unsigned place) { cards.push_back(deck_cards_[8 * plane + place]); });
    }
    std::ranges::sort(cards);
    return cards;
}

[[gnu::noinline]] void EventRecorder::round_starts(const Table& table, std::size_t dealt_lane,
                                                   std::size_t lane, unsigned first,
                                                   std::span<const std::uint8_t> put_back,
                                                   std::vector<Event>& events) {
    events_[lane] = &events;
    turns_[lane] = 0;
    tell(lane, {Kind::kRound, (first + players_ - 1) % players_});
    for (unsigned places = 0; places < players_; ++places) {
        const unsigned seat = (first + places) % players_;
        tell(lane, {Kind::kHand, seat, listed([&](unsigned plane) {
                        return table.cards_at(static_cast<int>(seat), digits_for(players_), plane,
                                              dealt_lane);
                    })});
    }
    for (const std::uint8_t card : put_back) tell(lane, {Kind::kPutBack, 0, {deck_cards_[card]}});

    const unsigned top = table.top.number_in(dealt_lane);
    const Face face = face_of_card(top);
    if (face.is_wild()) return;  // a wild is recorded once its color is named
    tell(lane, {Kind::kFirstCard, first, {deck_cards_[top]}, face.color});
    if (face.rank == kSkip) tell(lane, {Kind::kSkip, first});
    if (face.rank == kReverse) tell(lane, {Kind::kReverse, first});
}

void EventRecorder::watch(const WatchedStep& step) {
    const Move& move = step.move;
    lanes::for_each_lane(
        lanes_of(move.pays | move.is_stuck | move.plays | move.names), [&](std::size_t lane) {
            record_step(step, lane, [&](Mask mask) { return (lanes_of(mask) >> lane & 1) != 0; });
        });
}

void EventRecorder::record_step(const WatchedStep& step, std::size_t lane, auto is) {
    const Table& table = step.table;
    const Move& move = step.move;
    const unsigned seat = table.slots.seat(0, lane);
    if (is(move.begins_turn)) {
        record_any_stack(table, lane);
        tell(lane, {.kind = Kind::kTurn,
                    .seat = seat,
                    .cards = listed([&](unsigned plane) { return step.hand[plane][lane]; }),
                    .number = ++turns_[lane]});
    }
    if (is(step.move.was_scored)) tell(lane, recall_in(step, lane));
    if (move.reshuffled[lane] > 0)
        tell(lane, {.kind = Kind::kReshuffle, .number = move.reshuffled[lane]});

    const unsigned card = move.card.number_in(lane);
    const unsigned color = color_with_bits(move.color[lane]);
    if (is(move.draws))
        tell(lane, {is(move.pays) ? Kind::kPenalty : Kind::kDraw, seat, {deck_cards_[card]}});
    if (is(move.pays) && table.owed[lane] == 1 && table.someone_out[lane] == 0)
        tell(lane, {Kind::kSkip, seat});
    if (is(move.passes)) tell(lane, {Kind::kPass, seat});
    if (is(move.plays)) {
        tell(lane, {Kind::kPlay, seat, {deck_cards_[card]}, color});
        if (is(move.draws) || table.slots.size[0][lane] > 1)
            record_effect(table, lane, face_of_card(card).rank);
    } else if (is(move.names)) {
        tell(lane, {Kind::kFirstCard, seat, {deck_cards_[table.top.number_in(lane)]}, color});
    }
}

// The victim of a penalty is skipped only after paying it.
void EventRecorder::record_effect(const Table& table, std::size_t lane, unsigned rank) {
    if (rank == kReverse) tell(lane, {Kind::kReverse, table.slots.seat(0, lane)});
    if (rank == kSkip || (rank == kReverse && players_ == 2))
        tell(lane, {Kind::kSkip, table.slots.seat(1, lane)});
}

// Whoever has a turn with a penalty at stake can answer it.
void EventRecorder::record_any_stack(const Table& table, std::size_t lane) {
    if (table.owed[lane] > 0)
        tell(lane,
             {.kind = Kind::kStack, .seat = table.slots.seat(0, lane), .number = table.owed[lane]});
}

Event EventRecorder::recall_in(const WatchedStep& step, std::size_t lane) const {
    const Slots& slots = step.table.slots;
    Event event = {Kind::kRecall, slots.seat(0, lane),
                   listed([&](unsigned plane) { return step.recalled.discards[plane][lane]; })};
    for (unsigned slot = 1; slot < players_; ++slot) {
        const auto recalls = [&](unsigned fact) {
            return (step.recalled.of_hands[slot][lane] >> fact & 1) != 0;
        };
        Event::Opponent told = {slots.seat(slot, lane), slots.size[slot][lane]};
        for (unsigned color = 0; color < kColors; ++color)
            told.most_of[color] =
                told.size - (recalls(color) ? slots.ruled_out[color][slot][lane] : 0);
        if (recalls(Recalled::kNamedBit)) told.named = color_with_bits(slots.named[slot][lane]);
        event.opponents.push_back(told);
    }
    return event;
}

void EventRecorder::watch(const WatchedEffects& effects) {
    const Slots& slots = effects.table.slots;
    lanes::for_each_lane(lanes_of(effects.partner > 0), [&](std::size_t lane) {
        tell(lane, {.kind = Kind::kSwap,
                    .seat = slots.seat(0, lane),
                    .other = slots.seat(effects.partner[lane], lane)});
    });
    lanes::for_each_lane(lanes_of(effects.passes_on), [&](std::size_t lane) {
        tell(lane, {Kind::kRotate, slots.seat(0, lane)});
    });
    lanes::for_each_lane(lanes_of(effects.jumper > 0), [&](std::size_t lane) {
        tell(lane, {Kind::kJumpIn, slots.seat(effects.jumper[lane], lane)});
    });
}

[[gnu::noinline]] void EventRecorder::record_cut_off(const Table& table, std::size_t lane) {
    record_any_stack(table, lane);
}

[[gnu::noinline]] void EventRecorder::goes_out(std::size_t lane, unsigned seat, unsigned points) {
    tell(lane, {.kind = Kind::kOut, .seat = seat, .number = points});
}

}  // namespace cardlab::uno::in_lanes
