#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include <unistd.h>

#include "games/uno/game.hpp"
#include "games/uno/lanes/batch.hpp"
#include "games/uno/lanes/tables.hpp"
#include "support/checks.hpp"

namespace cardlab::uno {
namespace {

using namespace support;

// Which cards of one plane a selection covers.
auto selected_in(const in_lanes::Selection& cards, std::size_t plane) {
    if (plane == in_lanes::kWildPlane) return cards.wilds;
    return select(cards.rank == plane, cards.color | cards.of_rank, cards.color);
}

// The best plays, as ranks and colors, that the general engine's SmartScorer finds in one lane.
class GeneralBest {
public:
    using Plays = std::set<std::pair<unsigned, unsigned>>;

    explicit GeneralBest(const games::Setup& setup)
        : setup_(setup),
          table_(set_table<2>(with_perfect_memories(setup))),
          cards_(in_lanes::deck_cards_of(*setup.deck)) {}

    Plays in(const in_lanes::WatchedStep& step, std::size_t lane) {
        set_position(step, lane);
        const unsigned player = step.table.slots.player(0)[lane];
        const SmartScorer scorer(view_, *smart_scoring(setup_.players[player], table_.players()));
        std::map<float, Plays> by_score;
        Bits<2> legal = set_of([&](unsigned plane) {
            return (step.hand[plane] & selected_in(step.options.legal, plane))[lane];
        });
        if (step.table.color[lane] == 0) legal = Bits<2>::only(table_.piles.top());
        legal.for_each([&](unsigned card) {
            const Face face = table_.sets.face[card];
            if (!face.is_wild())
                by_score[scorer.score_colored(face)].emplace(face.rank, face.color);
            for (unsigned color = 0; face.is_wild() && color < kColors; ++color)
                by_score[scorer.score_wild(face.rank)[color]].emplace(face.rank, color);
        });
        return by_score.rbegin()->second;
    }

private:
    const games::Setup& with_perfect_memories(const games::Setup& setup) {
        for (games::Player& player : perfect_.players)
            player = games::parse_player(setup.type(), "perfect", InputFiles());
        return perfect_;
    }

    Bits<2> set_of(auto bits_in) const {
        Bits<2> set;
        for (unsigned number = 0; number < in_lanes::kCardNumbers; ++number) {
            if ((bits_in(number / 8) >> number % 8 & 1) != 0) set.add(unsigned{cards_[number]});
        }
        return set;
    }

    // A perfect memory is shown just what the lane's mover recalls. Slot i sits in seat i.
    void set_position(const in_lanes::WatchedStep& step, std::size_t lane) {
        const in_lanes::Slots& slots = step.table.slots;
        Knowledge<2>& knowledge = table_.knowledge;
        knowledge.reset(games::kAsListed);
        table_.hands[0] = set_of([&](unsigned plane) { return step.hand[plane][lane]; });
        table_.piles.reset();
        table_.piles.discard(cards_[step.table.top.number_in(lane)]);
        set_of([&](unsigned plane) {
            return step.recalled.discards[plane][lane];
        }).for_each([&](unsigned card) { knowledge.see_discard(card, 0, table_.rng); });
        for (unsigned slot = 1; slot < table_.players(); ++slot) {
            const unsigned size = slots.size[slot][lane];
            const auto recalls = [&](unsigned fact) {
                return (step.recalled.of_hands[slot][lane] >> fact & 1) != 0;
            };
            table_.hands[slot] = Bits<2>::range(0, size);
            for (unsigned kept = 1; kept <= size; ++kept) {
                knowledge.see_kept(slot, 1, kNoColor);
                for (unsigned color = 0; color < kColors; ++color) {
                    if (recalls(color) && slots.ruled_out[color][slot][lane] == kept)
                        knowledge.see_lack(slot, color, 0, table_.rng);
                }
            }
            if (recalls(kColors) && slots.named[slot][lane] != 0)
                knowledge.see_named(slot, in_lanes::color_with_bits(slots.named[slot][lane]), 0,
                                    table_.rng);
        }
    }

    const games::Setup& setup_;
    games::Setup perfect_ = setup_;
    Table<2> table_;
    View<2> view_{table_, {}};
    std::vector<Card> cards_;
};

TEST_CASE("the lanes' set of best plays is the general smart's, with any weights") {
    const std::filesystem::path odd =
        std::filesystem::temp_directory_path() / fmt::format("cardlab-weights-{}.csv", getpid());
    std::ofstream(odd)
        << "wild,-0.1,1e5\ncolor_left,0.3,-0.1\naction_left,0.1,0.2\nsame_rank_left,0.2,0.1\n"
           "rank_surplus,1e-6,7.7\nother_lack,0,0.3\nswap,0.7,3\nswap_gain,0.1,1\nstack_answer_"
           "left,2,0.3\n";
    int with_ties = 0;
    for (const std::string& weights : {std::string(), ",weights=" + odd.string()}) {
        for (const std::string& table : lane_tables(24, 34, weights)) {
            INFO(table);
            const plan::Plan plan = plan_of("uno", table);
            const auto general = std::make_unique<GeneralBest>(setup_of(plan));
            const auto batch = std::make_unique<in_lanes::Batch>(setup_of(plan));
            batch->on_step = [&](const in_lanes::WatchedStep& step) {
                lanes::for_each_lane(lanes_of(step.move.was_scored), [&](std::size_t lane) {
                    GeneralBest::Plays best;
                    for (std::size_t at = 0; at < step.shortlist.size; ++at) {
                        const in_lanes::Shortlist::Play& play = step.shortlist.plays[at];
                        if ((step.shortlist.best[at / 8][lane] >> at % 8 & 1) != 0)
                            REQUIRE(best.emplace(play.rank[lane],
                                                 in_lanes::color_with_bits(play.color[lane]))
                                        .second);
                    }
                    REQUIRE(best == general->in(step, lane));
                    with_ties += static_cast<int>(best.size() > 1);
                });
            };
            batch->play({0, 16}, false);
        }
    }
    std::filesystem::remove(odd);
    CHECK(with_ties > 1000);
}

}  // namespace
}  // namespace cardlab::uno
