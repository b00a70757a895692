#include "games/flip/solver/exact_steps.hpp"

#include <algorithm>

#include "games/flip/strategies/optimal.hpp"

namespace cardlab::flip {
namespace {

// One turn in a position that has not changed yet.
struct Visit {
    unsigned mover;
    bool follows_pass;
    PathMoments reached;
    PathMoments stays = {};
    std::size_t first_step = 0;
};

// Adds the steps out of the position, and returns the chance of staying in it.
double add_steps(const ExactTable& table, const TurnChances& turn, unsigned known, unsigned mover,
                 std::vector<Step>& steps) {
    const unsigned next = (mover + 1) % table.seat_count();
    const auto take = [&](double chance, unsigned turns, unsigned known_after, unsigned taker) {
        if (chance == 0) return;
        steps.push_back({Step::Kind::kTakesPair, PathMoments::of(chance, turns), known_after,
                         table.extra_turn ? taker : (taker + 1) % table.seat_count(), taker});
    };
    take(turn.first_matches, 1, known - 1, mover);
    take(turn.lucky_pair, 1, known, mover);
    take(turn.shows_pair, 2, turn.known_after_shown, next);
    if (turn.misses == 0 || turn.known_after_miss == known) return turn.misses;
    steps.push_back(
        {Step::Kind::kLearns, PathMoments::of(turn.misses, 1), turn.known_after_miss, next});
    return 0;
}

}  // namespace

PlannedMoves planned_moves_at(const ExactTable& table, unsigned pairs, unsigned known, int lead) {
    PlannedMoves planned_moves{};
    for (unsigned seat = 0; seat < table.seat_count(); ++seat) {
        const ExactSeat& player = table.seats[seat];
        if (!player.solved) {
            planned_moves[seat].fill(player.is_optimal ? Optimal::move(pairs, known)
                                                       : Move::kTwoNew);
            continue;
        }
        const int own_lead =
            (seat == 0 ? lead : -lead) + player.head_start - table.seats[1 - seat].head_start;
        planned_moves[seat] = {player.solved->at(pairs, known, own_lead, false),
                               player.solved->at(pairs, known, own_lead, true)};
    }
    return planned_moves;
}

std::vector<Step> steps_from(const ExactTable& table, const PlannedMoves& planned_moves,
                             unsigned pairs, unsigned known, unsigned mover) {
    std::vector<Step> steps;
    const auto lead_in = [&](const PathMoments& paths, std::size_t first_step) {
        for (std::size_t at = first_step; at < steps.size(); ++at)
            steps[at].paths = paths * steps[at].paths;
    };
    std::vector<Visit> visits;
    for (Visit visit = {mover, false, {1}}; visit.reached.chance > 0;) {
        const auto earlier = std::ranges::find_if(visits, [&](const Visit& other) {
            return other.mover == visit.mover && other.follows_pass == visit.follows_pass;
        });
        if (earlier != visits.end()) {
            PathMoments circle = {1};
            for (auto each = earlier; each != visits.end(); ++each) circle = circle * each->stays;
            lead_in(circle.repeated(), earlier->first_step);
            break;
        }

        const Move move = planned_moves[visit.mover][visit.follows_pass ? 1 : 0];
        visit.first_step = steps.size();
        if (move != Move::kPass) {
            const TurnChances turn = chances_of(move, pairs, known, table.slots);
            visit.stays = PathMoments::of(add_steps(table, turn, known, visit.mover, steps), 1);
        } else if (visit.follows_pass) {
            steps.push_back({Step::Kind::kStalls, PathMoments::of(1, 1)});
        } else {
            visit.stays = PathMoments::of(1, 1);
        }
        lead_in(visit.reached, visit.first_step);
        visits.push_back(visit);
        visit = {(visit.mover + 1) % table.seat_count(), move == Move::kPass,
                 visit.reached * visit.stays};
    }
    return steps;
}

}  // namespace cardlab::flip
