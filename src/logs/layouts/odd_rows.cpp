#include "logs/layouts/odd_rows.hpp"

#include <algorithm>
#include <vector>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cards/total_rows.hpp"

namespace cardlab::logs {
namespace {

constexpr std::size_t kLongestWord = 32;
constexpr std::size_t kLongestMessage = 200;

bool is_among(std::string_view word, std::string_view list) {
    return word.size() <= kLongestWord && std::ranges::count(split(list, ' '), lowercase(word)) > 0;
}

std::string_view without_punctuation(std::string_view word) {
    word.remove_prefix(std::min(word.find_first_not_of("[("), word.size()));
    return word.substr(0, word.find_first_of("]):!.,"));
}

bool is_alarm(std::string_view word) {
    return is_among(without_punctuation(word),
                    "error exception failed failure fatal panic timeout killed aborted terminated "
                    "refused");
}

bool is_shouted(std::string_view text) {
    return std::ranges::none_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
}

std::vector<std::string_view> first_words(std::string_view line) {
    std::vector<std::string_view> words = split(trimmed(line).substr(0, kLongestMessage), ' ');
    std::erase(words, "");
    return words;
}

}  // namespace

bool stands_for_nothing(std::string_view cell) {
    return !cell.empty() && !is_digit(cell[0]) &&
           is_among(cell, "null none nil <nil> nan -nan undefined na <na> n/a #n/a");
}

bool holds_nothing(Cells cells) {
    if (cells.empty() || !stands_for_nothing(cells.back())) return false;
    const auto nothings = std::ranges::count_if(cells, stands_for_nothing);
    return std::ssize(cells) - nothings <= std::min<std::ptrdiff_t>(2, nothings - 1);
}

bool is_error_message(std::string_view line) {
    constexpr std::size_t kWordsSearched = 4;
    line = trimmed(line);
    if (line.starts_with("Traceback (") || line.starts_with("Segmentation fault")) return true;
    if (line == "-1" || line.starts_with("[object Object]")) return true;
    const std::vector<std::string_view> words = first_words(line);
    if (!words.empty() && std::ranges::all_of(words, is_alarm)) return true;
    for (std::size_t at = 0; at < std::min(words.size(), kWordsSearched); ++at) {
        const std::string_view word = words[at];
        const std::string_view next = at + 1 < words.size() ? words[at + 1] : "";
        // "error: no" denies an error, and "error: no such file" reports one.
        const bool starts_phrase = is_among(next, "no null") && at + 2 < words.size();
        const bool is_denied =
            (at > 0 && is_among(words[at - 1], "no 0 without zero")) ||
            (!starts_phrase && is_among(without_punctuation(next), "0 no none null false"));
        if (is_denied) continue;
        if (!is_alarm(word) && (word.ends_with("Error:") || word.ends_with("Exception:")))
            return true;
        // "timeout: 30" is a setting, and "ERROR ANALYSIS" a title.
        const bool gives_number = at + 2 == words.size() && is_digit(next[0]);
        const bool stands_out = word.ends_with(':') || (is_shouted(word) && !is_shouted(line));
        if (is_alarm(word) && stands_out && !gives_number) return true;
    }
    return false;
}

bool looks_like_heading(std::string_view line) {
    const std::vector<std::string_view> words = first_words(line);
    if (words.empty() || std::ranges::any_of(words, is_alarm)) return false;
    const bool is_decorated = words[0].size() > 1 && contains("=-*_~", words[0].substr(0, 1)) &&
                              words[0][1] == words[0][0];
    const bool is_numbered = words.size() > 1 && std::ranges::any_of(line, is_digit) &&
                             words[0].size() > 2 && std::ranges::none_of(words[0], is_digit);
    return is_decorated || is_numbered || words.back().ends_with(':');
}

bool is_summary_row(Cells cells) {
    return std::ranges::any_of(
        cells.first(std::min<std::size_t>(cells.size(), 2)), [](std::string_view cell) {
            return !cell.empty() && !is_digit(cell[0]) &&
                   (is_called_a_total(cell, false) || is_among(cell, "average avg mean median"));
        });
}

bool numbers_its_columns(Cells cells, std::size_t begin, std::size_t end) {
    const auto stem_of = [&](std::size_t at) {
        return cells[at].substr(0, cells[at].find_last_not_of("0123456789") + 1);
    };
    const auto number_of = [&](std::size_t at) {
        return read_count(cells[at].substr(stem_of(at).size()));
    };
    const auto follows = [&](std::size_t at) {
        const std::optional<std::uint64_t> before = number_of(at - 1);
        return before && number_of(at) == *before + 1 &&
               (stem_of(at).empty() || stem_of(at) == stem_of(at - 1));
    };
    end = std::min(end, cells.size());
    if (begin + 2 > end) return false;
    std::size_t first = end - 1;
    while (first > 0 && follows(first)) --first;
    return first <= begin && number_of(first) <= 1U;
}

std::string shape_of(std::string_view line) {
    std::string shape(trimmed(line));
    std::erase_if(shape, is_digit);
    return shape;
}

}  // namespace cardlab::logs
