#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "cardlab/core/key.hpp"

namespace cardlab {

// The most games or shuffles in one result.
constexpr std::uint64_t kMaxCount = 1'000'000'000'000;

// A setting that a flag or an experiment file can give. One declaration serves the flag, the file,
// the help and the schema.
struct Setting {
    enum Trait : std::uint8_t {
        kPlain = 0,
        kRepeated = 1 << 0,      // a list in a file; its defaults have spaces between them
        kSamplingOnly = 1 << 1,  // --exact refuses it
        kWholeRun = 1 << 2,      // about the run, not about one result
        kChoosesDeck = 1 << 3,   // overriding with one such setting replaces them all
        kRecorded = 1 << 4,      // saved with the result, and read from its Config::settings
        kFlagOnly = 1 << 5,      // no file may give it
    };

    Key key;
    std::string_view placeholder = {};  // stands for the value in the help
    unsigned traits = kPlain;
    char letter = '\0';

    bool is(Trait trait) const { return (traits & trait) != 0; }
    // The flag's spelling, such as "--max-turns".
    std::string flag() const { return "--" + replaced(key.name, "_", "-"); }
    // A file says "players" where the flag is --player.
    std::string file_key() const {
        return key.name + (is(kRepeated) && key.name != "sweep" && key.name != "rules" ? "s" : "");
    }
};

inline Key switch_key(std::string name, std::string help) {
    return Key::toggle(std::move(name), "off", std::move(help));
}

}  // namespace cardlab
