#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "games/flip/engine.hpp"
#include "support/checks.hpp"

namespace cardlab::flip {

// Follows a game by the rules, with no bit sets.
class FlipReferee {
public:
    FlipReferee(const games::Setup& setup, const games::Outcome& outcome)
        : setup_(setup), outcome_(outcome) {
        for (unsigned seat = 0; seat < setup.config.seats(); ++seat)
            scores_[seat] =
                setup.config.players[outcome.seating[seat]].options.small_count("head_start");
    }

    void operator()(const Dealt& dealt) {
        REQUIRE(std::set(dealt.board.begin(), dealt.board.end()).size() == setup_.deck->size());
        for (unsigned place = 0; place < dealt.board.size(); ++place) {
            table_[place] = setup_.deck->label_of(dealt.board[place]);
        }
    }

    void operator()(const Moved& move) {
        REQUIRE(move.seat == seat_);
        REQUIRE(move.turn == ++turn_);
        REQUIRE(move.first != move.second);
        const std::set<unsigned> recalled(move.recalled.begin(), move.recalled.end());
        REQUIRE(std::ranges::includes(sighted_, recalled));  // no hidden card is in the view
        check_recall(recalled);
        check_choice(move, recalled);

        REQUIRE(move.matched == (table_.at(move.first) == table_.at(move.second)));
        for (const unsigned place : {move.first, move.second}) {
            if (move.matched) {
                table_.erase(place);
                sighted_.erase(place);
                for (std::vector<unsigned>& slots : slots_) std::erase(slots, place);
            } else {
                sight(place);
            }
        }
        scores_[seat_] += move.matched ? 1 : 0;
        if (!move.matched || !setup_.config.rules.on("extra_turn")) {
            seat_ = (seat_ + 1) % static_cast<unsigned>(setup_.players.size());
        }
    }

    void finish() const {
        CHECK(table_.empty() == (outcome_.ending == games::Ending::kPlayedOut));
        CHECK(scores_ == outcome_.scores());
        CHECK(static_cast<unsigned>(turn_) == outcome_.turns);
    }

private:
    const games::Player& mover() const { return setup_.players[outcome_.seating[seat_]]; }

    void sight(unsigned place) {
        sighted_.insert(place);
        for (unsigned seat = 0; seat < setup_.config.seats(); ++seat) {
            forgotten_[seat].erase(place);
            std::vector<unsigned>& slots = slots_[seat];
            std::erase(slots, place);
            slots.push_back(place);
            const unsigned most = setup_.players[outcome_.seating[seat]].memory.slots;
            if (most > 0 && slots.size() > most) slots.erase(slots.begin());
        }
    }

    void check_recall(const std::set<unsigned>& recalled) {
        const memory::Profile& memory = mover().memory;
        const std::set<unsigned> newest(slots_[seat_].begin(), slots_[seat_].end());
        if (mover().config.model == "perfect" && memory.attention.certain())
            REQUIRE(recalled == newest);
        if (memory.slots > 0) REQUIRE(recalled.size() <= memory.slots);
        if (memory.model.recalls_each_fact) return;
        // What has faded, or was never noticed, comes back only with a new sighting.
        for (const unsigned place : sighted_) {
            if (!recalled.contains(place)) forgotten_[seat_].insert(place);
        }
        REQUIRE(std::ranges::none_of(
            recalled, [&](unsigned place) { return forgotten_[seat_].contains(place); }));
    }

    void check_choice(const Moved& move, const std::set<unsigned>& recalled) const {
        std::multiset<unsigned> labels;
        for (const unsigned place : recalled) labels.insert(table_.at(place));
        const bool knows_pair = std::ranges::adjacent_find(labels) != labels.end();
        REQUIRE(recalled.contains(move.first) == knows_pair);
        REQUIRE(recalled.contains(move.second) == labels.contains(table_.at(move.first)));
        if (recalled.contains(move.second)) {
            REQUIRE(move.matched);
        } else if (mover().config.strategy == "neighbor") {
            unsigned next = move.first;
            do {
                next = (next + 1) % setup_.deck->size();
            } while (!table_.contains(next) || recalled.contains(next));
            REQUIRE(move.second == next);
        }
    }

    const games::Setup& setup_;
    games::Outcome outcome_;
    std::map<unsigned, unsigned> table_;  // the label at each place
    std::set<unsigned> sighted_;
    // By seat. The slots are those of a player who notices and keeps everything, oldest first.
    std::array<std::vector<unsigned>, games::kMaxSeats> slots_;
    std::array<std::set<unsigned>, games::kMaxSeats> forgotten_;
    std::array<std::uint32_t, games::kMaxSeats> scores_{};
    unsigned seat_ = 0;
    memory::Turn turn_ = 0;
};

}  // namespace cardlab::flip
