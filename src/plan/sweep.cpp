#include "plan/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "results/csv_tables.hpp"
#include "results/sweep_value.hpp"
#include "tables/cells.hpp"

namespace cardlab::plan {
namespace {

[[noreturn]] void refuse_size() {
    throw InputError("that makes more than {} results, the limit for a run", grouped(kMaxResults));
}

bool is_variable_name(std::string_view name) {
    const auto fits = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-'; };
    return !name.empty() && is_letter(name[0]) && std::ranges::all_of(name, fits);
}

// Expands from:to:step into its values. Returns nullopt if the text is not a range.
std::optional<std::vector<std::string>> read_range(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view part : split(text, ':')) {
        const auto count = read_count(part);
        const auto number = count ? std::optional(static_cast<double>(*count)) : read_real(part);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    if (numbers.size() == 1) return std::nullopt;
    if (numbers.size() != 3) throw InputError("a range is written from:to:step");
    const double from = numbers[0];
    const double step = numbers[2];
    if (step == 0 || (numbers[1] - from) / step < 0) {
        throw InputError("steps of {} never lead from {} to {}", step, from, numbers[1]);
    }
    // The slack of 1e-9 keeps 0:0.3:0.1 from stopping at 0.2. Formatting to 13 digits, below,
    // keeps its last value from being 0.30000000000000004.
    const double steps = std::floor((numbers[1] - from) / step + 1e-9);
    if (steps >= kMaxResults) refuse_size();
    if (std::max(std::abs(from), std::abs(numbers[1])) >= 0x1p53) {
        throw InputError("a range ends below 2^53; list larger values one by one");
    }
    std::vector<std::string> values;
    for (int at = 0; at <= steps; ++at) {
        const double value = from + at * step;
        const bool is_whole = from == std::floor(from) && step == std::floor(step);
        values.push_back(
            is_whole
                ? fmt::format("{:.0f}", value)
                : fmt::format("{:.13g}", std::abs(value) < 1e-12 * std::abs(step) ? 0 : value));
    }
    return values;
}

std::vector<std::string> read_values(std::string_view text) {
    if (!is_utf8(text)) throw InputError("this is not UTF-8 text");
    std::vector<std::string_view> cells;
    split_cells(text, ',', cells);
    if (cells.size() > kMaxResults) refuse_size();
    if (cells.empty() || std::ranges::count(cells, "") > 0) {
        throw InputError("a value is empty; write a,b,c or from:to:step");
    }
    std::vector<std::string> values;
    for (const std::string_view cell : cells) {
        for (std::string& value :
             read_range(cell).value_or(std::vector{replaced(cell, "\"\"", "\"")})) {
            values.push_back(std::move(value));
        }
        if (values.size() > kMaxResults) refuse_size();
    }
    std::set<std::string_view> seen;
    for (const std::string& value : values) {
        if (!seen.insert(value).second) {
            throw InputError("the value {} comes twice", in_quotes(value));
        }
    }
    return values;
}

void refuse_unfilled(const RawSetting& given) {
    for (const std::string_view after_brace : split(given.text, '{')) {
        const std::string_view name = after_brace.substr(0, after_brace.find('}'));
        if (after_brace.data() != given.text.data() && name.size() < after_brace.size() &&
            is_variable_name(name)) {
            throw InputError("{}: no sweep gives {{{}}} its values; add --sweep {}=a,b,c",
                             given.where(), name, name);
        }
    }
}

}  // namespace

bool uses(const Request& request, const std::string& variable) {
    return std::ranges::any_of(request.raw, [&](const auto& entry) {
        const auto mentions = [&](const RawSetting& given) {
            return contains(given.text, "{" + variable + "}");
        };
        return entry.first != "sweep" && entry.first != "balance" &&
               !request.find(entry.first)->is(Setting::kWholeRun) &&
               std::ranges::any_of(entry.second, mentions);
    });
}

std::string variable_named(std::string_view text, std::string_view form) {
    const std::size_t equals = text.find('=');
    std::string variable(trimmed(text.substr(0, equals)));
    if (equals == std::string_view::npos || !is_variable_name(variable)) {
        throw InputError("expected {}, with VAR starting with a letter", form);
    }
    if (results::is_column_name(variable)) {
        throw InputError("\"{}\" is a column of the CSV files; choose another name", variable);
    }
    return variable;
}

Grid::Grid(const Request& request) {
    for (const RawSetting& sweep : request.all("sweep")) {
        with_context(sweep.where(), [&] {
            const std::string_view text = sweep.text;
            const std::string variable = variable_named(text, "VAR=a,b,c or VAR=from:to:step");
            if (std::ranges::count(axes_, variable, &Axis::variable) > 0) {
                throw InputError("{} is swept twice", variable);
            }
            Axis axis = {variable, read_values(text.substr(text.find('=') + 1))};
            if (!uses(request, variable)) {
                if (sweep.shared) return;
                throw InputError("no setting holds {{{}}}", variable);
            }
            size_ *= axis.values.size();
            if (size_ > kMaxResults) refuse_size();
            axes_.push_back(std::move(axis));
        });
    }
}

SweepPoint Grid::point(std::size_t cell) const {
    SweepPoint point;
    std::size_t stride = size_;
    for (const Axis& axis : axes_) {
        stride /= axis.values.size();
        point.emplace_back(axis.variable, axis.values[cell / stride % axis.values.size()]);
    }
    return point;
}

std::string Grid::baseline_of(const Request& request) const {
    if (!request.has("baseline")) return "";
    const RawSetting given = request.one("baseline");
    const auto normalized = [](const std::string& value) {
        return results::text_of(results::read_sweep_value(value));
    };
    return with_context(given.where(), [&]() -> std::string {
        const std::string variable = variable_named(given.text, "VAR=VALUE");
        const auto axis = std::ranges::find(axes_, variable, &Axis::variable);
        if (axis == axes_.end() && given.shared) return "";
        if (axis == axes_.end())
            throw InputError("{0} is not swept; add --sweep {0}=a,b,c", variable);
        std::string_view typed =
            trimmed(std::string_view(given.text).substr(given.text.find('=') + 1));
        if (typed.size() > 1 && typed.starts_with('"') && typed.ends_with('"'))
            typed = typed.substr(1, typed.size() - 2);
        const std::string value = normalized(std::string(typed));
        if (std::ranges::count(axis->values, value, normalized) == 0)
            throw InputError("the sweep of {} has no value {}", variable, in_quotes(typed));
        return variable + "=" + value;
    });
}

Request at_point(Request request, const SweepPoint& point) {
    constexpr std::size_t kLongestSetting = 1 << 16;
    for (auto& [setting, values] : request.raw) {
        if (request.find(setting)->is(Setting::kWholeRun)) continue;
        for (RawSetting& given : values) {
            for (const auto& [variable, value] : point) {
                if (given.text.size() + value.size() * static_cast<std::size_t>(
                                                           std::ranges::count(given.text, '{')) >
                    kLongestSetting) {
                    throw InputError("{}: a setting is at most 64 KiB long", given.where());
                }
                given.text = replaced(given.text, "{" + variable + "}", value);
            }
            refuse_unfilled(given);
        }
    }
    return request;
}

std::string name_suffix(const SweepPoint& point) {
    std::vector<std::string> parts;
    for (const auto& [variable, value] : point) {
        parts.push_back(fmt::format("{}={}", variable, value));
    }
    return parts.empty() ? "" : fmt::format(" ({})", joined(parts));
}

}  // namespace cardlab::plan
