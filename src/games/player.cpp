#include "games/player.hpp"

#include <algorithm>
#include <initializer_list>

#include "games/game_type.hpp"

namespace cardlab::games {
namespace {

std::vector<Key> chained(std::initializer_list<std::vector<Key>> lists) {
    std::vector<Key> keys;
    for (const std::vector<Key>& list : lists) keys.insert(keys.end(), list.begin(), list.end());
    return keys;
}

std::optional<programs::Program> program_of(const About& plugin, const Options& options,
                                            const char* file_key, const char* args_key) {
    if (plugin.name != "program") return std::nullopt;
    if (!options.has(file_key))
        throw InputError("program needs {}=FILE, the program to run", file_key);
    return programs::Program(options.file(file_key),
                             options.has(args_key) ? options.text(args_key) : "");
}

}  // namespace

std::vector<Key> listing_keys() {
    return {
        Key::text("strategy", "", "How the player plays"),
        Key::text("name", "", "The name in results; without it, the spec as typed"),
        Key::count("copies", "1", 1, 64, "That many such players"),
    };
}

std::vector<Key> option_keys(const GameType& game, std::string_view model,
                             std::string_view strategy) {
    return chained({memory::models().keys_of(model), memory::profile_keys(),
                    game.about().strategies.keys_of(strategy), game.about().player_keys});
}

Player parse_player(const GameType& game, std::string_view text, const InputFiles& files) {
    const Spec spec = Spec::parse(text);
    if (spec.name.ends_with(".py") || spec.name.ends_with(".js"))
        throw InputError(
            "a bot is seated as perfect:strategy=program,bot={0}, and a memory as program:file={0}",
            spec.name);
    if (spec.find("bot") && !spec.find("strategy"))
        throw InputError("bot= goes with strategy=program");
    const Strategies& strategies = game.about().strategies;
    if (strategies.has(spec.name) && !memory::models().has(spec.name)) {
        throw InputError(
            "{0} is a strategy, and a player starts with a memory; write perfect:strategy={0}",
            spec.name);
    }
    const auto& model = memory::models().find(spec.name);
    const auto& strategy =
        strategies.find(spec.find("strategy").value_or(strategies.entries().front().about.name));
    const std::vector<Key> listing = listing_keys();
    const Options options(spec,
                          chained({model.about.keys, memory::profile_keys(), listing,
                                   strategy.about.keys, game.about().player_keys}),
                          files);

    PlayerConfig config = {options.has("name") ? options.text("name") : "",
                           model.about.name,
                           strategy.about.name,
                           std::string(text),
                           {}};
    for (const auto& [key, value] : options.values()) {
        if (std::ranges::count(listing, key, &Key::name) == 0) config.options.add(key, value);
    }
    Player player = {config,
                     memory::make_profile(model, options),
                     strategy.make(options),
                     options.small_count("copies"),
                     program_of(model.about, options, "file", "args"),
                     program_of(strategy.about, options, "bot", "bot_args")};
    if (player.events() == true && !player.memory.is_perfect())
        throw InputError(
            "a bot that is told each event (events=on, or observe in Python) bypasses its memory, "
            "so it needs perfect, without slots or attention");
    return player;
}

}  // namespace cardlab::games
