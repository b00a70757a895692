// Actor-critic with generalized advantage estimation (Schulman and others, 2016).
#include "games/uno/train/learner.hpp"

#include <algorithm>
#include <cmath>

namespace cardlab::uno {
namespace {

// GAE's lambda: the weight of the observed return against the critic's next estimate.
constexpr float kGaeLambda = 0.6F;
// Unless a chosen draw costs a little, self-play learns to hoard cards, and rounds hardly end.
constexpr float kDrawPenalty = 0.015F;

// Backpropagates through the output layer. Adds to the output weights' gradient, and returns the
// gradient of the hidden pre-activations.
Units backpropagate_output(const Network& network, const Layer& sums, float score_gradient,
                           Network& gradient) {
    units_of(gradient.to_score) += score_gradient * units_of(sums).max(0.0F);
    return (units_of(sums) > 0).cast<float>() * (score_gradient * units_of(network.to_score));
}

void backpropagate_inputs(std::span<const Input> inputs, const Units& of_sums, Network& gradient) {
    for (const Input& input : inputs)
        units_of(gradient.from_input[input.index]) += input.value * of_sums;
}

}  // namespace

Learner::Slice Learner::keep(const InputList& inputs) {
    const Slice slice = {inputs_.size(), inputs.all().size()};
    inputs_.insert(inputs_.end(), inputs.all().begin(), inputs.all().end());
    return slice;
}

Play Learner::explore(const NetworkInputs& position, Rng& rng) {
    const Features features(position);
    InputList inputs;
    features.of_turn(inputs);
    Decision decision = {keep(inputs), {options_.size(), position.choice_count}};
    const Layer of_turn = model_.actor.add({}, inputs.all());
    for (unsigned at = 0; at < position.choice_count; ++at) {
        inputs.clear();
        features.of_choice(position.choices[at], inputs);
        const Layer sums = model_.actor.add(of_turn, inputs.all());
        options_.push_back({sums, keep(inputs), model_.actor.score(sums)});
    }

    const std::span<Option> options = std::span(options_).last(position.choice_count);
    const auto best = std::ranges::max_element(options, {}, &Option::log_chance);
    decision.best = decision.taken = static_cast<std::size_t>(best - options.begin());
    const float best_score = best->log_chance;
    float total = 0;
    for (Option& option : options)
        total += option.chance = std::exp(option.log_chance - best_score);
    const float log_total = best_score + std::log(total);
    auto uniform = static_cast<float>(rng.unit());
    for (std::size_t at = 0; at < options.size(); ++at) {
        options[at].chance /= total;
        options[at].log_chance -= log_total;
        if (uniform >= 0 && uniform < options[at].chance) decision.taken = at;
        uniform -= options[at].chance;
    }
    decision.drew = position.choices[decision.taken].is_draw();
    decisions_.push_back(decision);
    return position.choices[decision.taken].play;
}

void Learner::learn(float reward, float entropy_bonus, ActorCritic& gradient) {
    const Network& critic = model_.critic;
    float outcome = reward;
    for (auto decision = decisions_.rbegin(); decision != decisions_.rend(); ++decision) {
        // The critic sees the actor's best-scoring choice, so that the baseline does not depend on
        // the sampled one.
        const std::span<const Input> of_turn = inputs_in(decision->turn_inputs);
        const std::span<const Input> of_best =
            inputs_in(options_[decision->options.first + decision->best].inputs);
        const Layer sums = critic.add(critic.add({}, of_turn), of_best);
        const float value_estimate = critic.score(sums);
        const float advantage = outcome - (decision->drew ? kDrawPenalty : 0) - value_estimate;
        const Units of_sums = backpropagate_output(critic, sums, advantage, gradient.critic);
        backpropagate_inputs(of_turn, of_sums, gradient.critic);
        backpropagate_inputs(of_best, of_sums, gradient.critic);
        add_policy_gradient(*decision, advantage, entropy_bonus, gradient.actor);
        outcome = value_estimate + kGaeLambda * advantage;
    }
    inputs_.clear();
    options_.clear();
    decisions_.clear();
}

void Learner::add_policy_gradient(const Decision& decision, float advantage, float entropy_bonus,
                                  Network& gradient) const {
    constexpr float kNegligibleChance = 1e-3F;
    const auto options = std::span(options_).subspan(decision.options.first, decision.options.size);
    float entropy = 0;
    for (const Option& option : options) entropy -= option.chance * option.log_chance;
    Units of_turn = Units::Zero();
    for (std::size_t at = 0; at < options.size(); ++at) {
        const Option& option = options[at];
        const float log_chance_gradient = (at == decision.taken ? 1.0F : 0.0F) - option.chance;
        if (std::abs(log_chance_gradient) < kNegligibleChance) continue;
        const float score_gradient = advantage * log_chance_gradient -
                                     entropy_bonus * option.chance * (option.log_chance + entropy);
        const Units of_sums =
            backpropagate_output(model_.actor, option.sums, score_gradient, gradient);
        backpropagate_inputs(inputs_in(option.inputs), of_sums, gradient);
        of_turn += of_sums;
    }
    backpropagate_inputs(inputs_in(decision.turn_inputs), of_turn, gradient);
}

}  // namespace cardlab::uno
