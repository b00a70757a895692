// Questions are written as text. Building a JSON tree for each would take about as long as the
// program takes to answer.
#pragma once

#include <concepts>
#include <span>
#include <string>
#include <string_view>

#include <fmt/format.h>

namespace cardlab::programs {

inline void append_one(std::string& text, std::string_view part) {
    text += part;
}

inline void append_one(std::string& text, std::integral auto number) {
    const fmt::format_int digits(number);
    text.append(digits.data(), digits.size());
}

// Appends strings unchanged, and integers in decimal.
void append(std::string& text, const auto&... parts) {
    (append_one(text, parts), ...);
}

// Appends a JSON list to a string. The destructor writes the closing bracket.
class JsonList {
public:
    explicit JsonList(std::string& text) : text_(text) { text_ += '['; }
    JsonList(const JsonList&) = delete;
    JsonList& operator=(const JsonList&) = delete;
    ~JsonList() { text_ += ']'; }

    // Returns the text, ready for one more element.
    std::string& next() {
        if (text_.back() != '[') text_ += ',';
        return text_;
    }
    void add(unsigned number) { append(next(), number); }

private:
    std::string& text_;
};

inline void append_numbers(std::string& text, std::span<const unsigned> numbers) {
    JsonList list(text);
    for (const unsigned number : numbers) list.add(number);
}

}  // namespace cardlab::programs
