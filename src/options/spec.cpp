#include "options/spec.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace cardlab {
namespace {

// The first comma outside parentheses, so that a formula needs no quotes. If the parentheses do not
// close, the first comma of all.
std::size_t find_separator(std::string_view text) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == ',' && depth <= 0) return at;
        depth += static_cast<int>(text[at] == '(') - static_cast<int>(text[at] == ')');
    }
    return depth <= 0 ? std::string_view::npos : text.find(',');
}

// Takes one value, and the comma after it, off the front of `rest`.
std::string take_value(std::string_view& rest) {
    rest = trimmed(rest);
    const bool quoted = rest.starts_with('"');
    const std::size_t close = quoted ? rest.find('"', 1) : 0;
    if (close == std::string_view::npos) throw InputError("a quote is not closed");
    const std::size_t comma = quoted ? rest.find(',', close) : find_separator(rest);
    std::string_view value = trimmed(rest.substr(0, comma));
    if (quoted) {
        if (value.size() != close + 1) throw InputError("a comma must follow the closing quote");
        value = value.substr(1, close - 1);
    }
    rest = comma == std::string_view::npos ? "" : rest.substr(comma + 1);
    return std::string(value);
}

}  // namespace

Spec Spec::parse(std::string_view text) {
    if (!is_utf8(text)) throw InputError("this is not UTF-8 text");
    const std::size_t name_end = text.find_first_of(":,");
    Spec spec{std::string(trimmed(text.substr(0, name_end))), {}};
    if (spec.name.empty() || contains(spec.name, "=")) {
        throw InputError("expected name or name:key=value,key=value");
    }
    std::string_view rest = name_end == std::string_view::npos ? "" : text.substr(name_end + 1);
    while (!trimmed(rest).empty()) {
        const std::size_t equals = rest.find_first_of("=,");
        const std::string key(trimmed(rest.substr(0, equals)));
        if (equals == std::string_view::npos || rest[equals] != '=' || key.empty()) {
            throw InputError("expected key=value, not {}", in_quotes(key));
        }
        if (spec.find(key)) throw InputError("key {} is given twice", in_quotes(key));
        rest.remove_prefix(equals + 1);
        spec.items.push_back({key, take_value(rest)});
    }
    return spec;
}

std::optional<std::string> Spec::find(std::string_view key) const {
    for (const Item& item : items) {
        if (same_name(item.key, key)) return item.value;
    }
    return std::nullopt;
}

}  // namespace cardlab
