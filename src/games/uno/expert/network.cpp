#include "games/uno/expert/network.hpp"

#include <limits>

#include "kernel/float_row.hpp"

namespace cardlab::uno {

Layer Network::add(const Layer& sums, std::span<const Input> inputs) const {
    FloatRow<kHidden> total(sums.units);
    for (const Input& input : inputs) total.add_scaled(from_input[input.index].units, input.value);
    Layer result;
    total.store(result.units);
    return result;
}

float Network::score(const Layer& sums) const {
    return FloatRow<kHidden>(sums.units).rectified_dot(to_score.units);
}

[[gnu::flatten]] Play Network::best_play(const NetworkInputs& position) const {
    const Features features(position);
    InputList inputs;
    features.of_turn(inputs);
    const Layer of_turn = add({}, inputs.all());

    unsigned best = 0;
    float best_score = std::numeric_limits<float>::lowest();
    for (unsigned at = 0; at < position.choice_count; ++at) {
        inputs.clear();
        features.of_choice(position.choices[at], inputs);
        const float own = score(add(of_turn, inputs.all()));
        best = blend(own > best_score, at, best);
        best_score = std::max(best_score, own);
    }
    return position.choices[best].play;
}

}  // namespace cardlab::uno
