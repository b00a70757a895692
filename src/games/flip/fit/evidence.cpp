#include "games/flip/fit/evidence.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "memory/models/actr.hpp"

namespace cardlab::flip {
namespace {

using Index = Evidence::Index;
constexpr Index kNew = Evidence::kNew;

// Replays one game, and adds its turns to the evidence.
class EvidenceBuilder {
public:
    EvidenceBuilder(const RealGame& game, Evidence& evidence,
                    std::unordered_map<double, std::uint32_t>& activation_ids)
        : game_(game),
          evidence_(evidence),
          activation_ids_(activation_ids),
          on_table_(game.has_card),
          index_of_(game.has_card.size(), kNew),
          new_cards_(static_cast<unsigned>(std::ranges::count(game.has_card, true))) {}

    void add_turns(unsigned seat) {
        for (const PublicTurn& flips : game_.turns) {
            if (new_cards_ == 0) return;
            trace_by_age_.push_back(memory::ActrCurve().trace(++now_));
            Evidence::Turn turn = describe(flips, flips.seat == seat);
            list_seen_cards(turn.is_own);
            if (turn.is_own) count_luck(turn);
            if (turn.matched) {
                take(flips.first);
                take(flips.second);
            } else {
                sight(flips.first);
                if (turn.second != kNew) turn.rise_of_second = seen_[turn.second].take_rise();
                sight(flips.second);
            }
            evidence_.turns.push_back(turn);
        }
    }

private:
    struct SeenCard {
        Card place = 0;
        std::vector<std::uint32_t> sightings = {};  // the turn of each sighting
        std::uint16_t newer = 0;                    // cards on the table sighted since this one
        Evidence::Rise peak = {};                   // the peak of `newer`

        Evidence::Rise take_rise() { return std::exchange(peak, {peak.to, peak.to}); }
    };

    Index twin_index(Card place) const {
        return game_.twin_of[place] == RealGame::kUnseen ? kNew : index_of_[game_.twin_of[place]];
    }

    Evidence::Turn describe(const PublicTurn& flips, bool is_own) const {
        Evidence::Turn turn = {evidence_.age.size(),
                               static_cast<Index>(seen_.size()),
                               static_cast<std::uint16_t>(new_cards_),
                               index_of_[flips.first],
                               index_of_[flips.second],
                               twin_index(flips.first),
                               is_own,
                               game_.twin_of[flips.first] == flips.second};
        if (!game_.width || turn.twin == kNew) return turn;
        const Grid grid = {*game_.width, static_cast<unsigned>(on_table_.size())};
        grid.for_each_neighbor(game_.twin_of[flips.first], [&](unsigned place) {
            if (!on_table_[place] || place == flips.first) return;
            ++turn.neighbors;
            if (index_of_[place] != kNew)
                turn.seen_neighbor[turn.seen_neighbors++] = index_of_[place];
        });
        return turn;
    }

    void list_seen_cards(bool is_own) {
        for (SeenCard& card : seen_) {
            evidence_.age.push_back(now_ - card.sightings.back());
            evidence_.oldest = std::max(evidence_.oldest, evidence_.age.back());
            evidence_.is_single.push_back(twin_index(card.place) == kNew ? 1 : 0);
            evidence_.rise.push_back(card.take_rise());
            evidence_.activation.push_back(is_own ? activation_id(card) : 0);
        }
        evidence_.most_seen = std::max(evidence_.most_seen, static_cast<unsigned>(seen_.size()));
    }

    // A fit keeps ACT-R's usual decay, so activations are the same under every hypothesis.
    std::uint32_t activation_id(const SeenCard& card) {
        double traces = 0;
        for (const std::uint32_t turn : card.sightings) traces += trace_by_age_[now_ - turn];
        const auto [entry, is_new] =
            activation_ids_.try_emplace(traces, evidence_.activations.size());
        if (is_new) evidence_.activations.push_back(memory::ActrCurve::activation(traces));
        return entry->second;
    }

    void count_luck(const Evidence::Turn& turn) {
        if (turn.twin != kNew || turn.second != kNew) return;
        evidence_.chances_of_luck.push_back(1.0 / (new_cards_ - (turn.first == kNew ? 1 : 0)));
        evidence_.lucky_matches += turn.matched ? 1 : 0;
    }

    void sight(Card place) {
        if (index_of_[place] == kNew) {
            index_of_[place] = static_cast<Index>(seen_.size());
            seen_.push_back({place, {}, static_cast<std::uint16_t>(seen_.size())});
            --new_cards_;
        }
        SeenCard& sighted = seen_[index_of_[place]];
        const unsigned passed = sighted.newer;
        for (SeenCard& card : seen_) {
            if (card.newer < passed) card.peak.to = std::max(card.peak.to, ++card.newer);
        }
        sighted.sightings.push_back(now_);
        sighted.newer = 0;
        sighted.peak = {};
    }

    void take(Card place) {
        on_table_[place] = false;
        const Index index = index_of_[place];
        if (index == kNew) {
            --new_cards_;
            return;
        }
        const unsigned newer = seen_[index].newer;
        for (SeenCard& card : seen_) {
            if (card.newer > newer) --card.newer;
        }
        index_of_[seen_.back().place] = index;
        std::swap(seen_[index], seen_.back());
        seen_.pop_back();
    }

    const RealGame& game_;
    Evidence& evidence_;
    std::unordered_map<double, std::uint32_t>& activation_ids_;
    std::vector<bool> on_table_;
    std::vector<Index> index_of_;  // by place
    std::vector<SeenCard> seen_;
    std::vector<double> trace_by_age_ = {0};
    unsigned new_cards_;
    std::uint32_t now_ = 0;
};

void count_measures(const RealGame& game, unsigned seat, games::RequestedTally& tally) {
    std::vector<Card> label_of;
    for (const Card twin : game.twin_of)
        label_of.push_back(std::min(static_cast<Card>(label_of.size()), twin));
    TurnCounter counter(label_of, games::kMaxSeats);
    games::Outcome outcome;
    counter.count(game.turns, outcome);
    tally.record_counts(outcome, seat, true);
    for (const games::RecallTest& test : *outcome.recall_tests) {
        if (test.seat == seat) tally.record(test);
    }
}

}  // namespace

std::vector<PlayedSeat> played_seats(std::span<const RealGame> games) {
    std::vector<PlayedSeat> seats;
    for (const RealGame& game : games) {
        for (unsigned seat = 0; seat < game.seats.size(); ++seat) {
            if (!game.seats[seat].player.empty()) seats.push_back({&game, seat});
        }
    }
    return seats;
}

Evidence gather_evidence(std::span<const PlayedSeat> seats) {
    Evidence evidence;
    std::unordered_map<double, std::uint32_t> activation_ids;
    for (const auto& [game, seat] : seats) {
        ++evidence.games;
        EvidenceBuilder(*game, evidence, activation_ids).add_turns(seat);
        count_measures(*game, seat, evidence.measures);
    }
    return evidence;
}

}  // namespace cardlab::flip
