#pragma once

#include <cstddef>

#include "games/uno/dealer.hpp"
#include "games/uno/view.hpp"

namespace cardlab::uno {

// What the mover recalls, in the form shown to a replay or a program.
template <std::size_t kWords>
Event describe_recall(const View<kWords>& view) {
    Event event = {Event::Kind::kRecall, view.seat_of(0), listed(view.recall().discards())};
    for (unsigned opponent = 1; opponent < view.players(); ++opponent) {
        Event::Opponent told = {view.seat_of(opponent), view.hand_size(opponent)};
        const HandNotes notes = view.recall().of_seat(told.seat, told.size);
        for (unsigned color = 0; color < kColors; ++color) {
            told.most_of[color] = static_cast<unsigned>(notes.most_of[color]);
        }
        told.named = notes.named;
        event.opponents.push_back(told);
    }
    return event;
}

}  // namespace cardlab::uno
