// Actor-critic with generalized advantage estimation (Schulman and others, 2016).
#include "games/uno/train/learner.hpp"

#include <algorithm>
#include <cmath>

namespace cardlab::uno {
namespace {

// How far a decision is judged by what really followed, rather than by the critic's next guess.
constexpr float kHindsight = 0.6F;
// Unless a chosen draw costs a little, self-play learns to hoard cards, and rounds hardly end.
constexpr float kFeeForDrawing = 0.015F;

// For a wish to raise the score by `push`: adds to the output's gradient, and gives the sums'.
Units push_back_through(const Network& network, const Layer& sums, float push, Network& gradient) {
    units_of(gradient.to_score) += push * units_of(sums).max(0.0F);
    return (units_of(sums) > 0).cast<float>() * (push * units_of(network.to_score));
}

void credit_inputs(std::span<const Input> inputs, const Units& of_sums, Network& gradient) {
    for (const Input& input : inputs)
        units_of(gradient.from_input[input.index]) += input.value * of_sums;
}

}  // namespace

Learner::Slice Learner::keep(const InputList& inputs) {
    const Slice slice = {inputs_.size(), inputs.all().size()};
    inputs_.insert(inputs_.end(), inputs.all().begin(), inputs.all().end());
    return slice;
}

Play Learner::explore(const Outlook& outlook, Rng& rng) {
    const Features features(outlook);
    InputList inputs;
    features.of_turn(inputs);
    Decision decision = {keep(inputs), {options_.size(), outlook.choice_count}};
    const Layer of_turn = model_.actor.add({}, inputs.all());
    for (unsigned at = 0; at < outlook.choice_count; ++at) {
        inputs.clear();
        features.of_choice(outlook.choices[at], inputs);
        const Layer sums = model_.actor.add(of_turn, inputs.all());
        options_.push_back({sums, keep(inputs), model_.actor.score(sums)});
    }

    const std::span<Option> options = std::span(options_).last(outlook.choice_count);
    const auto best = std::ranges::max_element(options, {}, &Option::log_chance);
    decision.best = decision.taken = static_cast<std::size_t>(best - options.begin());
    const float best_score = best->log_chance;
    float total = 0;
    for (Option& option : options)
        total += option.chance = std::exp(option.log_chance - best_score);
    const float log_total = best_score + std::log(total);
    auto luck = static_cast<float>(rng.unit());
    for (std::size_t at = 0; at < options.size(); ++at) {
        options[at].chance /= total;
        options[at].log_chance -= log_total;
        if (luck >= 0 && luck < options[at].chance) decision.taken = at;
        luck -= options[at].chance;
    }
    decision.drew = outlook.choices[decision.taken].is_draw();
    decisions_.push_back(decision);
    return outlook.choices[decision.taken].play;
}

void Learner::learn(float reward, float curiosity, ActorCritic& gradient) {
    const Network& critic = model_.critic;
    float outcome = reward;
    for (auto decision = decisions_.rbegin(); decision != decisions_.rend(); ++decision) {
        // The critic is shown the actor's favorite, so that its guess does not depend on the play
        // made.
        const std::span<const Input> of_turn = inputs_in(decision->turn_inputs);
        const std::span<const Input> of_best =
            inputs_in(options_[decision->options.first + decision->best].inputs);
        const Layer sums = critic.add(critic.add({}, of_turn), of_best);
        const float guess = critic.score(sums);
        const float advantage = outcome - (decision->drew ? kFeeForDrawing : 0) - guess;
        const Units of_sums = push_back_through(critic, sums, advantage, gradient.critic);
        credit_inputs(of_turn, of_sums, gradient.critic);
        credit_inputs(of_best, of_sums, gradient.critic);
        teach_actor(*decision, advantage, curiosity, gradient.actor);
        outcome = guess + kHindsight * advantage;
    }
    inputs_.clear();
    options_.clear();
    decisions_.clear();
}

void Learner::teach_actor(const Decision& decision, float advantage, float curiosity,
                          Network& gradient) const {
    constexpr float kNegligibleChance = 1e-3F;
    const auto options = std::span(options_).subspan(decision.options.first, decision.options.size);
    float entropy = 0;
    for (const Option& option : options) entropy -= option.chance * option.log_chance;
    Units of_turn = Units::Zero();
    for (std::size_t at = 0; at < options.size(); ++at) {
        const Option& option = options[at];
        const float surprise = (at == decision.taken ? 1.0F : 0.0F) - option.chance;
        if (std::abs(surprise) < kNegligibleChance) continue;
        const float push =
            advantage * surprise - curiosity * option.chance * (option.log_chance + entropy);
        const Units of_sums = push_back_through(model_.actor, option.sums, push, gradient);
        credit_inputs(inputs_in(option.inputs), of_sums, gradient);
        of_turn += of_sums;
    }
    credit_inputs(inputs_in(decision.turn_inputs), of_turn, gradient);
}

}  // namespace cardlab::uno
