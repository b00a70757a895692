// Forward dynamic programming: probability moves through the positions, one number of pairs at a
// time.
#include "games/flip/solver/exact_scores.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>

namespace cardlab::flip {
namespace {

// Numbers the ways to split a total among the seats. The last seat has the remainder, so a split
// keeps its number as the total grows, and the splits of smaller totals come first.
class ScoreSplits {
public:
    ScoreSplits(unsigned seats, unsigned most) : last_(seats - 1) {
        for (unsigned total = 0; total <= most; ++total) {
            add_ways({}, 0, total);
            ends_.push_back(ways_.size());
        }
        for (const ExactScores& way : ways_) {
            for (unsigned seat = 0; seat < seats; ++seat) {
                ExactScores more = way;
                ++more[seat];
                with_one_more_[seat].push_back(number_of(more));
            }
        }
    }

    std::size_t count(unsigned total) const { return ends_[total]; }
    const std::vector<std::size_t>& with_one_more(unsigned seat) const {
        return with_one_more_[seat];
    }

    ExactScores scores(std::size_t number, unsigned total) const {
        ExactScores way = ways_[number];
        way[last_] = total - std::accumulate(way.begin(), way.end(), 0U);
        return way;
    }

private:
    // Appends, in the order of number_of, the ways in which seats `seat` to last_-1 share `total`.
    void add_ways(ExactScores way, unsigned seat, unsigned total) {
        if (seat >= std::min(last_, kMaxExactPlayers - 1)) {
            if (total == 0) ways_.push_back(way);
            return;
        }
        for (unsigned rest = 0; rest <= total; ++rest) {
            way[seat] = total - rest;
            add_ways(way, seat + 1, rest);
        }
    }

    // The combinatorial number system, on the sums of the scores from each seat on.
    std::size_t number_of(const ExactScores& way) const {
        std::size_t number = 0;
        std::size_t sum = 0;
        for (unsigned size = 1; size <= last_; ++size) {
            sum += way[last_ - size];
            std::size_t binomial = 1;
            for (unsigned factor = 0; factor < size; ++factor) {
                binomial = binomial * (sum + factor) / (factor + 1);
            }
            number += binomial;
        }
        return number;
    }

    unsigned last_;
    std::vector<ExactScores> ways_;
    std::vector<std::size_t> ends_;
    std::array<std::vector<std::size_t>, kMaxExactPlayers> with_one_more_;
};

double carried(double chance, const PathMoments& step) {
    return chance * step.chance;
}

PathMoments carried(const PathMoments& before, const PathMoments& step) {
    return before * step;
}

// Propagates a Mass, which is a probability or PathMoments, from the start of the game to its ends.
template <class Mass>
class ForwardPass {
public:
    using Finish = std::function<void(const ExactScores&, const Mass&, bool stalemate)>;

    // Without `keeps_scores` the pass is far quicker, and the scores given to `finish` are
    // meaningless.
    ForwardPass(const ExactTable& table, bool keeps_scores, Finish finish)
        : table_(table),
          keeps_scores_(keeps_scores),
          splits_(keeps_scores ? movers_ : 1, table.pairs),
          finish_(std::move(finish)) {}

    void run(const games::Poll& poll) {
        level_.assign((table_.pairs + 1) * std::size_t{movers_}, {});
        level_[0] = {Mass{1}};
        for (pairs_ = table_.pairs; pairs_ > 0; --pairs_) {
            below_.assign(pairs_ * std::size_t{movers_}, {});
            for (unsigned position = 0; position < level_.size(); ++position) {
                poll();
                leave(position / movers_, position % movers_, std::exchange(level_[position], {}));
            }
            level_ = std::move(below_);
        }
        for (const BySplit& masses : level_) {
            for (std::size_t way = 0; way < masses.size(); ++way)
                finish_(splits_.scores(way, taken()), masses[way], false);
        }
    }

private:
    using BySplit = std::vector<Mass>;

    unsigned taken() const { return table_.pairs - pairs_; }

    // Propagates one position's mass. Consecutive splits that lead to the same moves are carried
    // together.
    void leave(unsigned known, unsigned mover, const BySplit& masses) {
        const auto planned_moves_in = [&](std::size_t way) {
            return planned_moves_at(table_, pairs_, known, static_cast<int>(2 * way - taken()));
        };
        for (std::size_t begin = 0, end = 0; begin < masses.size(); begin = end) {
            const PlannedMoves planned_moves = planned_moves_in(begin);
            end = table_.plays_by_score ? begin + 1 : masses.size();
            while (end < masses.size() && planned_moves_in(end) == planned_moves) ++end;
            for (const Step& step : steps_from(table_, planned_moves, pairs_, known, mover))
                carry(step, masses, begin, end);
        }
    }

    void carry(const Step& step, const BySplit& from, std::size_t begin, std::size_t end) {
        if (step.kind == Step::Kind::kStalls) {
            for (std::size_t way = begin; way < end; ++way)
                finish_(splits_.scores(way, taken()), carried(from[way], step.paths), true);
            return;
        }
        const bool takes_pair = step.kind == Step::Kind::kTakesPair;
        BySplit& to = (takes_pair ? below_ : level_)[step.known * movers_ + step.mover];
        to.resize(splits_.count(taken() + (takes_pair ? 1 : 0)));
        const auto& after = splits_.with_one_more(keeps_scores_ ? step.taker : 0);
        for (std::size_t way = begin; way < end; ++way)
            to[takes_pair ? after[way] : way] += carried(from[way], step.paths);
    }

    const ExactTable& table_;
    unsigned movers_ = table_.seat_count();
    bool keeps_scores_;
    ScoreSplits splits_;
    Finish finish_;
    unsigned pairs_ = 0;
    // By known cards and then mover: with `pairs_` on the table, and with one fewer.
    std::vector<BySplit> level_;
    std::vector<BySplit> below_;
};

}  // namespace

void for_each_ending(
    const ExactTable& table, const games::Poll& poll,
    const std::function<void(const ExactScores&, double chance, bool stalemate)>& report) {
    ForwardPass<double>(table, true, report).run(poll);
}

PathMoments all_paths(const ExactTable& table, const games::Poll& poll) {
    PathMoments all;
    ForwardPass<PathMoments>(
        table, table.plays_by_score,
        [&](const ExactScores&, const PathMoments& paths, bool) { all += paths; })
        .run(poll);
    return all;
}

}  // namespace cardlab::flip
