#include "tables/header.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace cardlab {
namespace {

std::string close_key(std::string_view name) {
    std::string key = lowercase(composed(narrowed(trimmed(name))));
    std::ranges::replace_if(
        key, [](char c) { return c == '-' || c == ' '; }, '_');
    return key;
}

// A name without Latin letters keeps its other signs, which may be all that it has.
std::string loose_key(std::string_view name) {
    std::string key = close_key(name);
    if (std::ranges::any_of(key, is_letter))
        std::erase_if(key, [](char c) { return !is_letter(c) && !is_digit(c); });
    return key;
}

Header::Column first_with_key(const std::vector<std::string>& keys, Header::Names names,
                              std::string (*key_of)(std::string_view)) {
    auto first = keys.end();
    for (const std::string_view name : names) {
        if (!name.empty()) first = std::min(first, std::ranges::find(keys, key_of(name)));
    }
    return first == keys.end() ? Header::Column() : static_cast<std::size_t>(first - keys.begin());
}

}  // namespace

Header::Header(std::vector<std::string> cells) : cells_(std::move(cells)) {
    for (const std::string& cell : cells_) {
        close_keys_.push_back(close_key(cell));
        loose_keys_.push_back(loose_key(cell));
    }
}

Header::Column Header::find(Names names) const {
    const Column close = first_with_key(close_keys_, names, close_key);
    return close ? close : first_with_key(loose_keys_, names, loose_key);
}

Header::Column Header::find_by_first_word(std::string_view word) const {
    for (std::size_t column = 0; column < cells_.size(); ++column) {
        const std::string& key = close_keys_[column];
        if (key == word ||
            (key.starts_with(word) && !is_letter(key[word.size()]) && !is_digit(key.back())))
            return column;
    }
    return std::nullopt;
}

}  // namespace cardlab
