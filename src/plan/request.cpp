#include "plan/request.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace cardlab::plan {
namespace {

std::string_view variable_of(const RawSetting& sweep) {
    return trimmed(std::string_view(sweep.text).substr(0, sweep.text.find('=')));
}

// A sweep replaces only the sweep of the same variable.
void override_sweeps(std::vector<RawSetting>& sweeps, const std::vector<RawSetting>& higher) {
    const auto lower_count = std::ssize(sweeps);
    for (const RawSetting& sweep : higher) {
        const auto lower_end = sweeps.begin() + lower_count;
        const auto same =
            std::ranges::find(sweeps.begin(), lower_end, variable_of(sweep), variable_of);
        if (same == lower_end) {
            sweeps.push_back(sweep);
        } else {
            *same = sweep;
        }
    }
}

}  // namespace

std::string RawSetting::where() const {
    constexpr std::size_t kLongestShown = 100;
    const std::string_view start = leading_characters(text, kLongestShown);
    return fmt::format("{} {}{}", origin, start, start.size() < text.size() ? "..." : "");
}

Request::Request(Settings settings, Purpose purpose, const games::GameType* game)
    : purpose_(purpose),
      game_(game),
      settings_(std::make_shared<const Settings>(std::move(settings))) {}

const Setting* Request::find(std::string_view setting) const {
    for (const Setting& each : settings()) {
        if (each.key.name == setting) return &each;
    }
    return nullptr;
}

const Setting& Request::declared(std::string_view setting) const {
    if (const Setting* const found = find(setting)) return *found;
    throw std::logic_error(fmt::format("setting \"{}\" is read where it is not declared", setting));
}

void Request::override_with(const RawSettings& higher) {
    const auto chooses_deck = [&](const auto& entry) {
        const Setting* const setting = find(entry.first);
        return setting != nullptr && setting->is(Setting::kChoosesDeck);
    };
    if (std::ranges::any_of(higher, chooses_deck)) std::erase_if(raw, chooses_deck);
    for (const auto& [setting, values] : higher) {
        if (find(setting) == nullptr) continue;
        if (setting == "sweep") {
            override_sweeps(raw[setting], values);
        } else {
            raw[setting] = values;
        }
    }
}

std::vector<RawSetting> Request::all(std::string_view setting) const {
    if (const auto given = raw.find(setting); given != raw.end()) return given->second;
    const Setting& declaration = declared(setting);
    std::vector<RawSetting> defaults;
    for (const std::string_view text : split(declaration.key.fallback, ' ')) {
        if (!text.empty()) {
            defaults.push_back({std::string(text), declaration.flag(), InputFiles()});
        }
    }
    return defaults;
}

Value Request::value(std::string_view setting) const {
    const Key& key = declared(setting).key;
    if (!has(setting)) return key.default_value();
    const RawSetting given = one(setting);
    try {
        return key.read(given.text, given.files);
    } catch (const InputError&) {
        throw InputError("{} must be {}, not {}", given.origin, key.accepted(),
                         in_quotes(given.text));
    }
}

void Request::exclude(std::string_view a, std::string_view b) const {
    const auto is_set = [&](std::string_view setting) {
        return has(setting) && (declared(setting).key.type != Key::Type::kSwitch || on(setting));
    };
    if (is_set(a) && is_set(b)) {
        throw InputError("{} cannot be used with {}", one(a).origin, one(b).origin);
    }
}

}  // namespace cardlab::plan
