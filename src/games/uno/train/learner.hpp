#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "games/uno/train/actor_critic.hpp"

namespace cardlab::uno {

// One seat in training. It samples its plays from the softmax of the actor's scores, and when the
// round is over it works out how both networks should change.
class Learner {
public:
    explicit Learner(const ActorCritic& model) : model_(model) {}

    Play explore(const Outlook& outlook, Rng& rng);

    // Adds the direction of improvement to `gradient`, and forgets the round. `curiosity` is the
    // reward for each nat of doubt in a choice, which keeps every play being tried.
    void learn(float reward, float curiosity, ActorCritic& gradient);

private:
    struct Slice {
        std::size_t first = 0;
        std::size_t size = 0;
    };

    struct Option {
        Layer sums;
        Slice inputs;
        float log_chance = 0;
        float chance = 0;
    };

    struct Decision {
        Slice turn_inputs;
        Slice options;
        std::size_t taken = 0;
        std::size_t best = 0;
        bool drew = false;
    };

    Slice keep(const InputList& inputs);
    std::span<const Input> inputs_in(Slice slice) const {
        return {&inputs_[slice.first], slice.size};
    }

    void teach_actor(const Decision& decision, float advantage, float curiosity,
                     Network& gradient) const;

    const ActorCritic& model_;
    // Of the round so far.
    std::vector<Input> inputs_;
    std::vector<Option> options_;
    std::vector<Decision> decisions_;
};

}  // namespace cardlab::uno
