#include "results/config_json.hpp"

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "games/settings.hpp"
#include "io/json.hpp"
#include "options/options_json.hpp"

namespace cardlab::results {
namespace {

// A seed is saved as text, because JavaScript would round a number above 2^53.
std::uint64_t load_seed(const Json& saved) {
    const std::optional<std::uint64_t> seed = read_count(saved.get<std::string>());
    if (!seed) throw InputError("a seed is no whole number");
    return *seed;
}

Json save_deck(const DeckConfig& deck) {
    return {{"name", deck.name},
            {"cards", deck.cards},
            {"hash", deck.hash.empty() ? Json() : Json(deck.hash)}};
}

DeckConfig load_deck(const Json& saved) {
    return {saved.at("name"), saved.at("cards"),
            saved.at("hash").is_null() ? "" : saved.at("hash")};
}

std::vector<shuffle::StepConfig> load_steps(const Json& saved) {
    std::vector<shuffle::StepConfig> steps;
    for (Json step : saved) {
        const std::string name = step.at("name");
        step.erase("name");
        steps.push_back(
            {name, load_options(step, shuffle::with_passes(shuffle::algorithms().keys_of(name)))});
    }
    return steps;
}

Json save_player(const games::PlayerConfig& player) {
    return {{"name", player.name},
            {"model", player.model},
            {"strategy", player.strategy},
            {"spec", player.spec},
            {"options", save_options(player.options)}};
}

games::PlayerConfig load_player(const games::GameType& game, const Json& saved) {
    const std::string model = saved.at("model");
    const std::string strategy = saved.at("strategy");
    return {saved.at("name"), model, strategy, saved.at("spec"),
            load_options(saved.at("options"), games::option_keys(game, model, strategy))};
}

// Removes a member and returns it, so that only the unread members remain.
Json take(Json& object, const char* key) {
    Json value = std::move(object.at(key));
    object.erase(key);
    return value;
}

Json save_steps(const std::vector<shuffle::StepConfig>& steps) {
    Json saved = Json::array();
    for (const shuffle::StepConfig& step : steps) {
        saved.push_back({{"name", step.name}});
        saved.back().update(save_options(step.options));
    }
    return saved;
}

Json save(const games::Config& config) {
    Json saved = {{"exact", config.exact}};
    if (!config.exact) {
        saved.update({{"games", config.games},
                      {"precision", or_null(config.precision)},
                      {"seed", std::to_string(config.seed)},
                      {"max_turns", config.max_turns},
                      {"confidence", config.confidence}});
    }
    for (const games::PlayerConfig& player : config.players)
        saved["players"].push_back(save_player(player));
    saved.update({{"seating", name_of(config.seating)},
                  {"deck", save_deck(config.deck)},
                  {"shuffle", save_steps(config.shuffle)},
                  {"rules", save_options(config.rules)}});
    saved.update(save_options(config.settings));
    if (config.decision_margin) saved["decide"] = *config.decision_margin;
    if (!config.baseline.empty()) saved["baseline"] = config.baseline;
    if (config.pairing_seed) saved["pairing_seed"] = std::to_string(*config.pairing_seed);
    return saved;
}

games::Config load_game(const games::GameType& game, const Json& saved) {
    Json rest = saved;
    games::Config config = {&game, take(rest, "exact")};
    if (!config.exact) {
        config.games = take(rest, "games");
        if (const Json precision = take(rest, "precision"); !precision.is_null())
            config.precision = precision.get<double>();
        config.seed = load_seed(take(rest, "seed"));
        config.max_turns = take(rest, "max_turns");
        config.confidence = take(rest, "confidence");
    }
    if (rest.contains("decide")) config.decision_margin = take(rest, "decide").get<double>();
    if (rest.contains("baseline")) config.baseline = take(rest, "baseline");
    if (rest.contains("pairing_seed")) config.pairing_seed = load_seed(take(rest, "pairing_seed"));
    for (const Json& player : take(rest, "players"))
        config.players.push_back(load_player(game, player));
    config.seating = games::seating_named(take(rest, "seating").get<std::string>());
    config.deck = load_deck(take(rest, "deck"));
    config.shuffle = load_steps(take(rest, "shuffle"));
    config.rules = load_options(take(rest, "rules"), game.about().rules.front().keys);
    config.settings = load_options(rest, games::recorded_keys(game));
    return config;
}

Json save(const bias::Config& config) {
    const bias::Design& design = config.design;
    Json saved = {{"shuffles", config.shuffles}, {"seed", std::to_string(config.seed)}};
    Json deck = save_deck(config.deck);
    deck.update({{"labels", design.labels}, {"copies", design.copies}});
    if (const auto& log = config.log) {
        saved["log"] = {{"name", log->name}, {"hash", log->hash}, {"columns", log->columns}};
        if (!log->rows.empty()) saved["log"]["rows"] = log->rows;
        if (!log->format.empty()) {
            saved["log"].update({{"format", log->format},
                                 {"first_deal", log->first_deal},
                                 {"first_line", log->first_line}});
        }
        deck["inferred"] = log->deck_inferred;
    } else {
        saved["algorithm"] = save_steps(config.algorithm);
    }
    saved.update({{"deck", deck},
                  {"places", design.places},
                  {"unordered", design.unordered},
                  {"tests", design.tests.names()},
                  {"alpha", design.alpha},
                  {"min_shuffles", design.min_shuffles}});
    if (!design.deck_change.empty()) saved["deck_change"] = design.deck_change;
    if (design.hands > 0) saved["hands"] = design.hands;
    return saved;
}

bias::Config load_shuffles(const Json& saved, bool of_log) {
    const Json& deck = saved.at("deck");
    const std::vector<std::string> tests = saved.at("tests");
    bias::Config config = {
        saved.at("shuffles"),
        load_seed(saved.at("seed")),
        load_deck(deck),
        {deck.at("labels"), deck.at("copies"), saved.at("places"), saved.at("unordered"),
         bias::TestSet::from_names(tests), saved.at("alpha"), saved.at("min_shuffles"),
         saved.value("hands", 0U), saved.value("deck_change", "")}};
    if (of_log) {
        const Json& log = saved.at("log");
        config.log = {log.at("name"),
                      log.at("hash"),
                      log.at("columns"),
                      deck.at("inferred"),
                      log.value("rows", ""),
                      log.value("format", ""),
                      log.value("first_deal", std::vector<std::string>()),
                      log.value("first_line", std::uint64_t{0})};
    } else {
        config.algorithm = load_steps(saved.at("algorithm"));
    }
    return config;
}

std::string as_typed(const Json& value) {
    if (value.is_boolean()) return value ? "on" : "off";
    return value.is_string() ? value.get<std::string>() : value.dump();
}

}  // namespace

Json save_config(const Config& config) {
    return std::visit([](const auto& either) { return save(either); }, config);
}

Config load_config(std::string_view kind, const Json& saved) {
    if (kind == "shuffle" || kind == "audit") return load_shuffles(saved, kind == "audit");
    if (const games::GameType* const game = games::find_game(kind)) return load_game(*game, saved);
    throw InputError("a result is of an unknown kind");
}

Json save_sweep(const Sweep& sweep) {
    Json saved = Json::object();
    for (const auto& [variable, value] : sweep)
        saved[variable] = std::visit([](const auto& plain) { return Json(plain); }, value);
    return saved;
}

Sweep load_sweep(const Json& saved) {
    Sweep sweep;
    for (const auto& [variable, value] : saved.items()) {
        sweep.emplace_back(variable, value.is_string() ? SweepValue(value.get<std::string>())
                                                       : read_sweep_value(value.dump()));
    }
    return sweep;
}

std::string spec_of(const std::vector<shuffle::StepConfig>& steps) {
    std::vector<std::string> parts;
    for (const shuffle::StepConfig& step : steps) {
        const Json options = save_options(step.options);
        std::vector<std::string> keys;
        for (const auto& [key, value] : options.items()) {
            const bool is_once = key == "passes" && value == 1 && step.name == "fisher-yates";
            if (!is_once) keys.push_back(key + "=" + as_typed(value));
        }
        parts.push_back(step.name + (keys.empty() ? "" : ":" + joined(keys, ",")));
    }
    return joined(parts, "+");
}

std::string rules_of(const games::Config& config) {
    const Json rules = save_options(config.rules);
    std::string shortest;
    std::size_t fewest = rules.size() + 1;
    for (const About& preset : config.type->about().rules) {
        const Json defaults = save_options(config.type->parse_rules(preset.name, InputFiles()));
        std::vector<std::string> keys;
        for (const auto& [key, value] : rules.items()) {
            if (value != defaults.value(key, Json())) keys.push_back(key + "=" + as_typed(value));
        }
        if (keys.size() >= fewest) continue;
        fewest = keys.size();
        shortest = preset.name + (keys.empty() ? "" : ":" + joined(keys, ","));
    }
    return shortest;
}

}  // namespace cardlab::results
