#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "games/game_type.hpp"
#include "io/input_files.hpp"
#include "plan/settings.hpp"

namespace cardlab::plan {

// One value as the user wrote it.
struct RawSetting {
    std::string text;
    std::string origin;  // "--games", or "plan.json:4: games"
    InputFiles files;    // where its relative paths start
    // Whether the value is meant for many experiments, and so may go unused in this one.
    bool shared = false;
    // The text before a sweep filled in its variables.
    std::string as_typed = text;

    // The start of an error message about this value.
    std::string where() const;
};

using RawSettings = std::map<std::string, std::vector<RawSetting>, std::less<>>;

// What a request is planned as.
enum Purpose : std::uint8_t { kGame, kShuffle, kAudit, kWholeFile, kOther };

// What a user asks for, from flags or from one entry of an experiment file, not yet checked.
class Request {
public:
    explicit Request(Settings settings, Purpose purpose = kOther,
                     const games::GameType* game = nullptr);

    static Request for_game(const games::GameType& game) {
        return Request(game_settings(&game), kGame, &game);
    }
    static Request for_shuffles() { return Request(shuffle_settings(), kShuffle); }

    RawSettings raw;
    std::string name;
    std::string origin;  // of the entry; empty for flags

    bool is_for(Purpose purpose) const { return purpose_ == purpose; }
    // Null unless one game is played.
    const games::GameType* game() const { return game_; }
    // Every setting that the request takes.
    const std::vector<Setting>& settings() const { return *settings_; }
    // Null if the request takes no setting of that name.
    const Setting* find(std::string_view setting) const;

    // Overrides the raw settings with those in `higher`, ignoring any that this request
    // does not take.
    void override_with(const RawSettings& higher);

    bool has(std::string_view setting) const { return raw.contains(setting); }

    // The values given for a setting, or else its defaults.
    std::vector<RawSetting> all(std::string_view setting) const;
    RawSetting one(std::string_view setting) const { return all(setting).back(); }

    // The value, checked against the setting's declaration.
    Value value(std::string_view setting) const;
    bool on(std::string_view setting) const { return std::get<bool>(value(setting)); }
    // For a switch that is off by default, and that this request may not take at all.
    bool turns_on(std::string_view setting) const { return has(setting) && on(setting); }
    std::uint64_t count(std::string_view setting) const {
        return std::get<std::uint64_t>(value(setting));
    }
    unsigned small_count(std::string_view setting) const {
        return static_cast<unsigned>(count(setting));
    }
    double real(std::string_view setting) const { return std::get<double>(value(setting)); }
    std::string text(std::string_view setting) const {
        return std::get<std::string>(value(setting));
    }

    // Gives a setting's text and files to `parser`, and names the setting in any error.
    template <class Parse>
    auto parse(std::string_view setting, Parse parser) const {
        const RawSetting given = one(setting);
        return with_context(given.where(), [&] { return parser(given.text, given.files); });
    }

    // Throws if both settings are given.
    void exclude(std::string_view a, std::string_view b) const;

private:
    const Setting& declared(std::string_view setting) const;

    Purpose purpose_;
    const games::GameType* game_;
    std::shared_ptr<const std::vector<Setting>> settings_;
};

}  // namespace cardlab::plan
