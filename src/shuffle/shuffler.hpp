#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cards/deck.hpp"
#include "shuffle/any_algorithm.hpp"

namespace cardlab::shuffle {

// What a result records of one step of its shuffle.
struct StepConfig {
    std::string name;
    Options options;
};

// An algorithm's own keys, and `passes` if it is not among them.
std::vector<Key> with_passes(std::vector<Key> keys);

// A chain of algorithms, each repeated: `riffle:passes=2+overhand+cut`.
class Shuffler {
public:
    struct Step {
        StepConfig config;
        AnyAlgorithm algorithm;
        std::uint64_t passes = 1;
    };

    explicit Shuffler(std::vector<Step> steps) : steps_(std::move(steps)) {}

    static Shuffler parse(std::string_view chain, const InputFiles& files);
    // As `parse`, but refuses a shuffle that no game could be played with.
    static Shuffler parse_for_game(std::string_view chain, const InputFiles& files);

    void shuffle(std::span<Card> deck, Rng& rng) const {
        if (deck.size() < 2) return;
        for (const Step& step : steps_) {
            for (std::uint64_t pass = 0; pass < step.passes; ++pass) step.algorithm.pass(deck, rng);
        }
    }

    bool loses_cards() const;
    bool is_one_fisher_yates() const {
        return steps_.size() == 1 && steps_[0].passes == 1 &&
               steps_[0].config.name == "fisher-yates";
    }
    // One fair step makes the chain fair: an independent permutation of a uniform order is uniform.
    bool fair() const;

    const std::vector<Step>& steps() const { return steps_; }
    std::vector<StepConfig> config() const;

private:
    std::vector<Step> steps_;
};

}  // namespace cardlab::shuffle
