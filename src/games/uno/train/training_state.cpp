#include "games/uno/train/training_state.hpp"

#include <bit>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "io/json.hpp"

namespace cardlab::uno {
namespace {

// Calls visit(number) for each number of the state, in the order in which they are saved.
void for_each_number(auto& state, auto visit) {
    visit(state.games_played);
    visit(state.batches);
    const auto visit_network = [&](auto& network) {
        for_each_layer(
            [&](auto&& units) {
                for (auto& weight : units) visit(weight);
            },
            network);
    };
    visit_network(state.model.actor);
    visit_network(state.model.critic);
    visit_network(state.average);
    for (auto* const optimizer : {&state.for_actor, &state.for_critic}) {
        visit(optimizer->mean_start);
        visit(optimizer->square_start);
        visit_network(optimizer->mean);
        visit_network(optimizer->square);
    }
}

std::string checksum_of(const TrainingState& state) {
    std::uint64_t hash = 1;
    for_each_number(state, [&](auto number) {
        // Adding 0 turns -0 into 0, as some JSON tools do.
        hash = hash_word(hash, std::bit_cast<std::uint64_t>(static_cast<double>(number) + 0.0));
    });
    return hash_text(hash);
}

}  // namespace

Json save_state(const TrainingState& state) {
    Json numbers = Json::array();
    for_each_number(state, [&](auto number) { numbers.push_back(number); });
    return {{"checksum", checksum_of(state)}, {"numbers", std::move(numbers)}};
}

void load_state(const Json& saved, TrainingState& state) {
    try {
        const Json& numbers = saved.at("numbers");
        std::size_t next = 0;
        for_each_number(state, [&](auto& number) { numbers.at(next++).get_to(number); });
        if (saved.at("checksum") == checksum_of(state)) return;
    } catch (const Json::exception&) {
        throw InputError("its checkpoint is damaged: a number is missing");
    }
    throw InputError("its checkpoint is damaged: the numbers do not fit their checksum");
}

}  // namespace cardlab::uno
