#include "games/tally.hpp"

#include <bit>
#include <cmath>

namespace cardlab::games {

Tally::Tally(const Measures& counted, unsigned seat_count, bool in_blocks, bool with_requested) {
    if (with_requested) requested.emplace(seat_count, RequestedTally(counted));
    if (in_blocks) blocks.emplace(seat_count);
    PlayerTally record = {std::vector<std::uint64_t>(seat_count + 1), {}};
    for (const Measure& measure : counted.always()) record.measures.push_back({measure.name});
    players.assign(seat_count, record);
    seats.assign(seat_count, record);
    for (const Measure& measure : counted.per_game()) {
        measures.push_back({measure.name});
        if (measure.timed_by != nullptr) seconds.emplace();
    }
}

void Tally::record(const Outcome& outcome, const Pace& pace) {
    const auto winners = static_cast<unsigned>(std::popcount(outcome.winners));
    ++games;
    draws += static_cast<unsigned>(winners > 1);
    stalemates += static_cast<unsigned>(outcome.ending == Ending::kStalemate);
    unfinished += static_cast<unsigned>(outcome.ending == Ending::kUnfinished);
    for (unsigned seat = 0; seat < seats.size(); ++seat) {
        for (PlayerTally* record : {&seats[seat], &players[outcome.seating[seat]]}) {
            ++record->firsts[std::size_t{winners} * (outcome.winners >> seat & 1)];
            const BySeat* counts = outcome.per_player.data();
            for (auto& measure : record->measures) measure.sums->record((*counts++)[seat]);
        }
    }
    if (blocks) blocks->record(outcome);
    if (requested) record_requested(outcome);
    turns.record(outcome.turns);
    turn_counts.record(outcome.turns);
    for (std::size_t at = 0; at < measures.size(); ++at) *measures[at].sums += outcome.per_game[at];
    if (seconds)
        seconds->record(static_cast<std::uint64_t>(std::rint(pace.seconds_for(outcome.per_game))));
}

void Tally::record_requested(const Outcome& outcome) {
    for (unsigned seat = 0; seat < seats.size(); ++seat)
        (*requested)[outcome.seating[seat]].record_counts(outcome, seat, games % block_size() == 0);
    if (outcome.recall_tests == nullptr) return;
    for (const RecallTest& test : *outcome.recall_tests)
        (*requested)[outcome.seating[test.seat]].record(test);
}

}  // namespace cardlab::games
