#include "shuffle/shuffler.hpp"

#include <algorithm>

#include "base/numbers.hpp"

namespace cardlab::shuffle {
namespace {

// Finds the plus that starts the next step, as opposed to the one in 1e+6.
std::size_t end_of_step(std::string_view chain) {
    std::size_t plus = chain.find('+');
    while (plus != std::string_view::npos && plus + 1 < chain.size() && is_digit(chain[plus + 1])) {
        plus = chain.find('+', plus + 1);
    }
    return plus;
}

Shuffler::Step parse_step(std::string_view text, const InputFiles& files) {
    const Spec spec = Spec::parse(text);
    const auto& entry = algorithms().find(spec.name);
    const Options options(spec, with_passes(entry.about.keys), files);
    return {{entry.about.name, options}, entry.make(options), options.count("passes")};
}

}  // namespace

std::vector<Key> with_passes(std::vector<Key> keys) {
    if (std::ranges::count(keys, "passes", &Key::name) == 0) keys.push_back(passes_key("1"));
    return keys;
}

Shuffler Shuffler::parse(std::string_view chain, const InputFiles& files) {
    std::vector<Step> steps;
    std::uint64_t work = 0;
    while (true) {
        const std::size_t end = end_of_step(chain);
        steps.push_back(parse_step(chain.substr(0, end), files));
        work += steps.back().passes * steps.back().algorithm.work;
        if (work > kMaxPasses) {
            throw InputError("a shuffle takes at most {} passes or swaps in all",
                             grouped(kMaxPasses));
        }
        if (end == std::string_view::npos) return Shuffler(std::move(steps));
        chain.remove_prefix(end + 1);
    }
}

Shuffler Shuffler::parse_for_game(std::string_view chain, const InputFiles& files) {
    Shuffler shuffler = parse(chain, files);
    for (const Step& step : shuffler.steps()) {
        if (step.algorithm.loses_cards) {
            throw InputError(
                "{0} can lose cards and double others, so no game can be dealt with it; "
                "see \"cardlab shuffle -a {0}\"",
                step.config.name);
        }
    }
    return shuffler;
}

std::vector<StepConfig> Shuffler::config() const {
    std::vector<StepConfig> configs;
    for (const Step& step : steps_) configs.push_back(step.config);
    return configs;
}

bool Shuffler::loses_cards() const {
    return std::ranges::any_of(steps_, [](const Step& step) { return step.algorithm.loses_cards; });
}

bool Shuffler::fair() const {
    return !loses_cards() &&
           std::ranges::any_of(steps_, [](const Step& step) { return step.algorithm.fair; });
}

}  // namespace cardlab::shuffle
