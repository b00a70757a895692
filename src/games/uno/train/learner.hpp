#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "games/uno/train/actor_critic.hpp"

namespace cardlab::uno {

// One seat in training. The learner samples plays from the softmax of the actor's scores, and
// computes both networks' gradients when the round is over.
class Learner {
public:
    explicit Learner(const ActorCritic& model) : model_(model) {}

    Play explore(const NetworkInputs& position, Rng& rng);

    // Adds the round's gradient (for ascent) to `gradient`, and clears the round. `entropy_bonus`
    // is the reward per nat of policy entropy, which keeps the actor exploring.
    void learn(float reward, float entropy_bonus, ActorCritic& gradient);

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

    void add_policy_gradient(const Decision& decision, float advantage, float entropy_bonus,
                             Network& gradient) const;

    const ActorCritic& model_;
    // The trajectory of the current round.
    std::vector<Input> inputs_;
    std::vector<Option> options_;
    std::vector<Decision> decisions_;
};

}  // namespace cardlab::uno
