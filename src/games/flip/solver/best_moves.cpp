// A position's value is the mover's chance to win less its chance to lose, or else the pairs that
// the mover will gain on the opponent. Positions are valued from the end: by pairs left, then most
// known first.
#include "games/flip/solver/best_moves.hpp"

#include <array>
#include <deque>
#include <limits>
#include <mutex>
#include <utility>

namespace cardlab::flip {
namespace {

constexpr double kNever = -std::numeric_limits<double>::infinity();

// The values of all positions with one number of pairs.
class Values {
public:
    Values(unsigned rows, int reach) : reach_(reach), values_(rows * width()) {}

    double& at(unsigned known, int lead) {
        return values_[known * width() + std::clamp(lead, -reach_, reach_) + reach_];
    }

private:
    std::size_t width() const { return 2 * reach_ + 1; }

    int reach_;
    std::vector<double> values_;
};

// A move's value is `sure`, less `repeats` times the opponent's value in this very position. A miss
// returns to the same position when the slots are full.
struct MoveValue {
    double sure = kNever;
    double repeats = 0;

    double given(double for_opponent) const { return sure - repeats * for_opponent; }
};

using MoveValues = std::array<MoveValue, 2>;  // for turning one new card, and for turning two

// The position's value for a mover with moves `own` against moves `theirs`, if neither may pass.
double value_without_passes(const MoveValues& own, const MoveValues& theirs) {
    double best = kNever;
    for (const MoveValue& move : own) {
        if (move.sure == kNever) continue;
        double worst = -kNever;
        for (const MoveValue& reply : theirs) {
            if (reply.sure == kNever) continue;
            worst = std::min(worst, move.given(reply.sure) / (1 - move.repeats * reply.repeats));
        }
        best = std::max(best, worst);
    }
    return best;
}

// The value to a player of moving again and again while the other passes.
double value_alone(const MoveValues& moves) {
    return std::max(moves[0].sure / (1 - moves[0].repeats), moves[1].sure / (1 - moves[1].repeats));
}

// The position's value. In zugzwang both players pass, unless moving beats a stalemate.
double value_of(const MoveValues& own, const MoveValues& theirs, bool may_pass,
                double at_stalemate) {
    const double least = value_alone(own);
    const double most = -value_alone(theirs);
    if (may_pass && least <= most) return std::clamp(at_stalemate, least, most);
    return value_without_passes(own, theirs);
}

// The best move, within rounding. Ties prefer one new card, then two, then a pass.
unsigned first_best(double one, double two, double pass) {
    constexpr double kRounding = 1e-12;
    const double enough = std::max({one, two, pass}) - kRounding;
    return static_cast<unsigned>(one >= enough   ? Move::kOneNew
                                 : two >= enough ? Move::kTwoNew
                                                 : Move::kPass);
}

double best_given(const MoveValues& moves, double for_opponent) {
    return std::max(moves[0].given(for_opponent), moves[1].given(for_opponent));
}

// The positions with one number of known cards, at every lead.
struct Row {
    Values& here;
    Values& below;  // the values with one pair fewer
    unsigned known;
    std::array<TurnChances, 2> chances;
    double per_pair;  // what taking a pair is worth in itself

    MoveValues move_values(int lead) const {
        MoveValues both;
        if (known > 0) both[0] = move_value(chances[0], lead);
        both[1] = move_value(chances[1], lead);
        return both;
    }

    MoveValue move_value(const TurnChances& turn, int lead) const {
        MoveValue move_value = {0};
        if (turn.first_matches > 0)
            move_value.sure += turn.first_matches * (per_pair + below.at(known - 1, lead + 1));
        if (turn.lucky_pair > 0)
            move_value.sure += turn.lucky_pair * (per_pair + below.at(known, lead + 1));
        move_value.sure -=
            turn.shows_pair * (per_pair + below.at(turn.known_after_shown, 1 - lead));
        if (turn.known_after_miss == known) {
            move_value.repeats = turn.misses;
        } else {
            move_value.sure -= turn.misses * here.at(turn.known_after_miss, -lead);
        }
        return move_value;
    }

    // Computes the values at `lead` and `-lead`, and returns the best moves of both.
    std::array<std::uint8_t, 2> solve(int lead) const {
        const std::array<MoveValues, 2> sides = {move_values(lead), move_values(-lead)};
        const bool may_pass = known >= 2;
        const double stalemate = lead > 0 ? 1 : 0;
        const std::array<double, 2> at_stalemate = {stalemate, -stalemate};
        const std::array<double, 2> values = {
            here.at(known, lead) = value_of(sides[0], sides[1], may_pass, stalemate),
            here.at(known, -lead) = value_of(sides[1], sides[0], may_pass, -stalemate)};

        std::array<std::uint8_t, 2> moves{};
        for (const unsigned side : {0U, 1U}) {
            const double one = sides[side][0].given(values[1 - side]);
            const double two = sides[side][1].given(values[1 - side]);
            double last_pass = kNever;
            if (may_pass) last_pass = at_stalemate[side];
            const double first_pass =
                std::min(last_pass, -best_given(sides[1 - side], values[side]));
            moves[side] = static_cast<std::uint8_t>(first_best(one, two, first_pass) |
                                                    first_best(one, two, last_pass) << 4);
        }
        return moves;
    }
};

}  // namespace

double BestMoves::Problem::positions() const {
    double count = 0;
    for (unsigned left = 1; left <= pairs; ++left)
        count += (std::min(left, most_known(slots)) + 1.0) * (for_win ? 2 * left + 3 : 1);
    return count;
}

BestMoves::BestMoves(const Problem& problem) : problem_(problem), moves_(problem.pairs + 1) {
    Values below(1, reach_with(0));
    if (problem.for_win) {
        for (const int lead : {-1, 1}) below.at(0, lead) = lead;
    }
    for (unsigned pairs = 1; pairs <= problem.pairs; ++pairs) {
        const unsigned rows = std::min(pairs, most_known(problem.slots)) + 1;
        const int reach = reach_with(pairs);
        const std::size_t width = 2 * reach + 1;
        Values here(rows, reach);
        moves_[pairs].resize(rows * width);
        for (unsigned known = rows; known-- > 0;) {
            const Row row = {here,
                             below,
                             known,
                             {chances_of(Move::kOneNew, pairs, known, problem.slots),
                              chances_of(Move::kTwoNew, pairs, known, problem.slots)},
                             problem.for_win ? 0.0 : 1.0};
            std::uint8_t* const level = &moves_[pairs][known * width + reach];
            for (int lead = 0; lead <= reach; ++lead) {
                const std::array<std::uint8_t, 2> moves = row.solve(lead);
                level[lead] = moves[0];
                level[-lead] = moves[1];
            }
        }
        below = std::move(here);
    }
}

std::shared_ptr<const BestMoves> BestMoves::shared(const Problem& problem) {
    constexpr std::size_t kMostKept = 4;
    static std::mutex mutex;
    static std::deque<std::shared_ptr<const BestMoves>> kept;
    const std::scoped_lock lock(mutex);
    for (const auto& moves : kept) {
        if (moves->problem_ == problem) return moves;
    }
    if (kept.size() == kMostKept) kept.pop_front();
    return kept.emplace_back(std::make_shared<const BestMoves>(problem));
}

}  // namespace cardlab::flip
