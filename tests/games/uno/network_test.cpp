#include "games/uno/expert/network.hpp"

#include <algorithm>
#include <memory>

#include <doctest/doctest.h>

#include "cardlab/core/rng.hpp"
#include "games/uno/train/network_file.hpp"
#include "io/json.hpp"

namespace cardlab::uno {
namespace {

float weight_from(Rng& rng) {
    return static_cast<float>(4 * rng.unit() - 2);
}

std::unique_ptr<TrainedNetwork> random_network(Rng& rng) {
    auto trained = std::make_unique<TrainedNetwork>();
    for (Layer& layer : trained->network.from_input)
        std::ranges::generate(layer.units, [&] { return weight_from(rng); });
    std::ranges::generate(trained->network.to_score.units, [&] { return weight_from(rng); });
    return trained;
}

TEST_CASE("a network scores as the plain formula does") {
    Rng rng(1, 0, Stream::kPlay);
    const auto trained = random_network(rng);
    const Network& network = trained->network;
    for (int round = 0; round < 100; ++round) {
        std::vector<Input> inputs(rng.below(30));
        for (Input& input : inputs) input = {rng.below_small(kInputs), weight_from(rng)};
        double plain = 0;
        for (std::size_t unit = 0; unit < kHidden; ++unit) {
            double sum = 0;
            for (const Input& input : inputs)
                sum += double{network.from_input[input.index].units[unit]} * input.value;
            plain += std::max(sum, 0.0) * network.to_score.units[unit];
        }
        CHECK(network.score(network.add({}, inputs)) == doctest::Approx(plain).epsilon(1e-4));
    }
}

TEST_CASE("a network file gives back the very weights that were saved") {
    Rng rng(2, 0, Stream::kPlay);
    const auto trained = random_network(rng);
    const TrainedNetwork saved = as_saved(*trained);
    const auto read =
        read_network({"network.json",
                      "",
                      std::make_shared<const std::string>(network_text(*trained, {}, 0, {})),
                      {}});
    CHECK(read->network.to_score.units == saved.network.to_score.units);
    for (unsigned input = 0; input < kInputs; ++input) {
        const auto& units = read->network.from_input[input].units;
        CHECK(units == saved.network.from_input[input].units);
        CHECK(std::abs(units[0] - trained->network.from_input[input].units[0]) <= 0.5F / 1024);
    }
}

}  // namespace
}  // namespace cardlab::uno
