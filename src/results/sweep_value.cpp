#include "results/sweep_value.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "io/json.hpp"

namespace cardlab::results {

SweepValue read_sweep_value(const std::string& text) {
    if (const auto count = read_count(text)) return *count;
    const std::optional<double> number = read_real(text);
    if (!number) return text;
    if (*number == std::floor(*number) && std::abs(*number) < 1e15)
        return static_cast<std::int64_t>(*number);
    return *number;
}

std::string text_of(const SweepValue& value) {
    if (const auto* const text = std::get_if<std::string>(&value)) return *text;
    return std::visit([](const auto& number) { return Json(number).dump(); }, value);
}

double number_of(const SweepValue& value) {
    return read_real(text_of(value)).value_or(0);
}

std::string cell_text(const Sweep& sweep) {
    std::vector<std::string> parts;
    for (const auto& [variable, value] : sweep) parts.push_back(variable + " = " + text_of(value));
    return joined(parts);
}

std::string filled_in(std::string name, const Sweep& sweep) {
    for (const auto& [variable, value] : sweep)
        name = replaced(name, fmt::format("{{{}}}", variable), text_of(value));
    return name;
}

}  // namespace cardlab::results
