#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/uno/event.hpp"
#include "games/uno/lanes/step.hpp"

namespace cardlab::uno::in_lanes {

// Records what happens in each lane, as the events that the general engine would emit.
class EventRecorder {
public:
    EventRecorder(const Deck& deck, unsigned players);

    // A lane takes the round in `dealt_lane` of the dealer's table. Its events go to `events` from
    // now on.
    void round_starts(const Table& table, std::size_t dealt_lane, std::size_t lane, unsigned first,
                      std::span<const std::uint8_t> put_back, std::vector<Event>& events);
    void watch(const WatchedStep& step);
    void watch(const WatchedEffects& effects);
    void record_cut_off(const Table& table, std::size_t lane);
    void goes_out(std::size_t lane, unsigned seat, unsigned points);

private:
    using Kind = Event::Kind;

    void record_step(const WatchedStep& step, std::size_t lane, auto is);
    void record_effect(const Table& table, std::size_t lane, unsigned rank);
    void record_any_stack(const Table& table, std::size_t lane);
    Event recall_in(const WatchedStep& step, std::size_t lane) const;
    std::vector<Card> listed(auto cards_in_plane) const;
    void tell(std::size_t lane, Event event) { events_[lane]->push_back(std::move(event)); }

    std::vector<Card> deck_cards_;
    unsigned players_;
    // By lane.
    std::array<std::vector<Event>*, kLanes> events_{};
    std::array<unsigned, kLanes> turns_{};
};

}  // namespace cardlab::uno::in_lanes
