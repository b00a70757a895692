#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "cardlab/core/input_file.hpp"

namespace cardlab {

class InputFiles;

// An option's value. std::monostate means that a key without a default was not given.
using Value = std::variant<std::monostate, bool, std::uint64_t, double, std::string, InputFile>;

// One thing a user can set, declared once with its default, its range and its help.
struct Key {
    enum class Type : std::uint8_t {
        kSwitch,
        kCount,
        kReal,
        kPositive,
        kLevel,
        kChoice,
        kText,
        kFile,
        kProgram
    };

    std::string name;
    Type type = Type::kText;
    std::string fallback;  // the default, as a user would type it; empty for none
    std::string help;
    double low = 0;
    double high = 0;
    std::vector<std::string> choices;

    static Key toggle(std::string name, std::string fallback, std::string help);
    static Key count(std::string name, std::string fallback, double low, double high,
                     std::string help);
    static Key real(std::string name, std::string fallback, double low, double high,
                    std::string help);
    static Key chance(std::string name, std::string fallback, std::string help);
    static Key positive(std::string name, std::string fallback, std::string help);
    // A number strictly between 0 and 1, as a confidence level is.
    static Key level(std::string name, std::string fallback, std::string help);
    // The first choice is the default.
    static Key choice(std::string name, std::vector<std::string> choices, std::string help);
    static Key text(std::string name, std::string fallback, std::string help);
    static Key file(std::string name, std::string help);
    // A file to run. The InputFile has a hash and a path, but no text.
    static Key program(std::string name, std::string help);

    // Describes the accepted values, as in "a number from 0 to 1", for errors and `cardlab list`.
    std::string accepted() const;

    Value read(std::string_view text, const InputFiles& files) const;
    Value default_value() const;
};

}  // namespace cardlab
