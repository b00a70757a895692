// Weights are whole numbers of 1/1024, so that every reader gets the same bits.
#include "games/uno/train/network_file.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>

#include <fmt/ranges.h>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "games/uno/rule_presets.hpp"
#include "games/uno/train/shipped_networks.hpp"
#include "io/json.hpp"

namespace cardlab::uno {
namespace {

constexpr int kNetworkFormat = 1;
constexpr const char* kNetworkKind = "uno network";
constexpr float kStepsPerUnit = 1024;
constexpr std::int64_t kMostSteps = 1 << 23;

std::int64_t steps_of(float weight) {
    return std::clamp<std::int64_t>(std::llround(weight * kStepsPerUnit), -kMostSteps, kMostSteps);
}

// Calls visit(name, layers) for each input block, and then for the output layer.
void for_each_block(auto& network, auto visit) {
    std::size_t first = 0;
    for (const InputBlock& block : kInputBlocks) {
        visit(block.name, std::span(network.from_input).subspan(first, block.size));
        first += block.size;
    }
    visit("score", std::span(&network.to_score, 1));
}

// A weight of 0 adds nothing, so a file that lacks a later input still has its checksum.
std::string checksum_of(const TrainedNetwork& trained) {
    std::uint64_t sum = trained.knows_drawing ? 1 : 0;
    for_each_block(trained.network, [&](std::string_view name, std::span<const Layer> layers) {
        for (std::size_t row = 0; row < layers.size(); ++row) {
            for (std::size_t unit = 0; unit < kHidden; ++unit) {
                const std::uint64_t place = hash_word(hash_word(hash_bytes(name), row), unit);
                sum += (place | 1) * static_cast<std::uint64_t>(steps_of(layers[row].units[unit]));
            }
        }
    });
    return hash_text(sum);
}

void read_layers(const Json& rows, std::span<Layer> layers) {
    if (!rows.is_array() || rows.size() != layers.size())
        throw InputError("it should have {} rows", layers.size());
    for (std::size_t row = 0; row < layers.size(); ++row) {
        if (!rows[row].is_array() || rows[row].size() != kHidden)
            throw InputError("a row should have {} weights", kHidden);
        for (std::size_t unit = 0; unit < kHidden; ++unit) {
            const Json& steps = rows[row][unit];
            if (!steps.is_number() || std::abs(steps.get<double>()) > kMostSteps)
                throw InputError("a weight is no number within {} of 0", kMostSteps);
            layers[row].units[unit] = std::round(steps.get<float>()) / kStepsPerUnit;
        }
    }
}

std::shared_ptr<const TrainedNetwork> parse_network(std::string_view text) {
    const Json file = Json::parse(text, nullptr, false);
    if (file.is_discarded() && contains(text, kNetworkKind))
        throw InputError("it is damaged: it is cut short, or is no longer JSON");
    if (member_of(file, "kind") != kNetworkKind)
        throw InputError("it is no network, as \"cardlab train uno\" writes one");
    if (const Json& format = member_of(file, "format");
        format.is_number() && format > kNetworkFormat)
        throw InputError("it has format {}, and this cardlab reads format {}; upgrade cardlab",
                         format.dump(), kNetworkFormat);
    if (member_of(file, "format") != kNetworkFormat)
        throw InputError("it is damaged: it has no format");

    auto trained = std::make_shared<TrainedNetwork>();
    trained->knows_drawing = member_of(file, "knows_drawing") == true;
    const Json& weights = member_of(file, "weights");
    for_each_block(trained->network, [&](std::string_view name, std::span<Layer> layers) {
        if (const std::string key(name); weights.contains(key))
            with_context("it is damaged at " + key, [&] { read_layers(weights[key], layers); });
    });
    if (member_of(file, "checksum") != checksum_of(*trained))
        throw InputError("it is damaged: its weights do not fit its checksum");
    return trained;
}

// Compact JSON. Bytes that are not UTF-8, as in a file name, become U+FFFD.
std::string one_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json training_json(const TrainingRecord& record, std::uint64_t games) {
    return {
        {"players", record.players}, {"rules", record.rules},
        {"deck", record.deck},       {"games", games},
        {"seed", record.seed},       {"from", record.from.empty() ? Json() : Json(record.from)}};
}

}  // namespace

TrainedNetwork as_saved(const TrainedNetwork& exact) {
    TrainedNetwork trained = exact;
    for_each_block(trained.network, [](std::string_view /*name*/, std::span<Layer> layers) {
        for (Layer& layer : layers) {
            for (float& weight : layer.units)
                weight = static_cast<float>(steps_of(weight)) / kStepsPerUnit;
        }
    });
    return trained;
}

std::string network_text(const TrainedNetwork& trained, const TrainingRecord& record,
                         std::uint64_t games_played, const Json& state) {
    std::vector<std::string> blocks;
    for_each_block(trained.network, [&](std::string_view name, std::span<const Layer> layers) {
        std::vector<std::string> rows;
        for (const Layer& layer : layers) {
            std::array<std::int64_t, kHidden> steps{};
            std::ranges::transform(layer.units, steps.begin(), steps_of);
            rows.push_back(fmt::format("[{}]", fmt::join(steps, ",")));
        }
        blocks.push_back(fmt::format("    \"{}\": [\n      {}]", name, joined(rows, ",\n      ")));
    });
    std::string checkpoint;
    if (!state.is_null()) {
        checkpoint =
            ",\n  \"checkpoint\": " +
            one_line({{"games", record.games}, {"deck_hash", record.deck_hash}, {"state", state}});
    }
    return fmt::format(R"({{
  "kind": "{}",
  "format": {},
  "training": {},
  "knows_drawing": {},
  "checksum": "{}",
  "weights": {{
{}
  }}{}
}}
)",
                       kNetworkKind, kNetworkFormat, one_line(training_json(record, games_played)),
                       trained.knows_drawing, checksum_of(trained), joined(blocks, ",\n"),
                       checkpoint);
}

// Networks are cached, since each result of a sweep asks for the same file.
std::shared_ptr<const TrainedNetwork> read_network(const InputFile& file) {
    static std::mutex mutex;
    static std::map<std::uint64_t, std::shared_ptr<const TrainedNetwork>> known;
    const std::scoped_lock lock(mutex);
    auto& trained = known[hash_bytes(*file.text)];
    if (!trained) trained = with_context(file.name, [&] { return parse_network(*file.text); });
    return trained;
}

Json state_to_resume(const InputFile& file, TrainingRecord& record) {
    const Json saved = Json::parse(*file.text);
    const Json& checkpoint = member_of(saved, "checkpoint");
    const auto saved_setting = [&](const std::string& key) -> const Json& {
        const bool is_planned = key == "games" && !checkpoint.is_null();
        return member_of(is_planned ? checkpoint : member_of(saved, "training"), key);
    };
    if ((record.from.empty() || record.from == file.hash) && saved_setting("from").is_string())
        record.from = saved_setting("from");
    const Json asked = training_json(record, record.games);
    for (const auto& [key, value] : asked.items()) {
        if (one_line(saved_setting(key)) != one_line(value))
            throw InputError(
                "it was trained with another --{}, {}; new training from it needs --from, and no "
                "--resume",
                key, one_line(saved_setting(key)));
    }
    if (checkpoint.is_null()) return {};
    if (member_of(checkpoint, "deck_hash") != record.deck_hash)
        throw InputError("the deck file has changed since it was trained");
    return checkpoint.value("state", Json::object());
}

std::shared_ptr<const TrainedNetwork> shipped_network(unsigned players, const Rules& rules) {
    const bool is_house = has_house_rules(rules);
    const char* const kind = is_house ? "house" : rules.must_play ? "official" : "drawing";
    const bool is_official_four = !is_house && rules.must_play && players == 4;
    const char* const table = players == 2 ? "two" : is_official_four ? "four" : "more";
    const std::string name = fmt::format("{}-{}", kind, table);
    for (const ShippedNetwork& shipped : kShippedNetworks) {
        if (shipped.name == name)
            return read_network({name, "", std::make_shared<const std::string>(shipped.text), {}});
    }
    throw std::logic_error("data/networks lacks " + name);
}

}  // namespace cardlab::uno
