#include "games/game_type.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "games/stream.hpp"
#include "options/spec.hpp"

namespace cardlab::games {
namespace {

[[noreturn]] void refuse_exact(const GameAbout& game) {
    throw InputError("{} has no exact answers", game.name);
}

}  // namespace

Options GameType::parse_rules(std::string_view text, const InputFiles& files) const {
    const Spec spec = Spec::parse(text);
    std::vector<std::string> names;
    for (const About& preset : about_.rules) {
        if (same_name(preset.name, spec.name)) return {spec, preset.keys, files};
        names.push_back(preset.name);
    }
    throw InputError("{}", unknown_name("rules", spec.name, names));
}

void GameType::check_solvable(const Setup& /*setup*/) const {
    refuse_exact(about_);
}

Summary GameType::solve(const Config& /*config*/, const Poll& /*poll*/) const {
    refuse_exact(about_);
}

std::unique_ptr<LaneEngine> lane_engine_for(const Setup& setup, unsigned stream) {
    return stream == kGeneralStream ? nullptr : setup.type().lane_engine(setup);
}

std::vector<std::string> game_names() {
    std::vector<std::string> names;
    for (const GameType* game : game_types()) names.push_back(game->about().name);
    return names;
}

const GameType* find_game(std::string_view name) {
    for (const GameType* game : game_types()) {
        if (same_name(game->about().name, name)) return game;
    }
    return nullptr;
}

std::string why_unfinished(const Config& config) {
    return fmt::format("they were cut off at --max-turns {}; {}",
                       grouped(static_cast<std::uint64_t>(config.max_turns)),
                       config.type->why_endless(config).value_or("raise it if they are only long"));
}

}  // namespace cardlab::games
