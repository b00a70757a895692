#include "logs/detect/breaks.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "logs/detect/text_format.hpp"

namespace cardlab::logs {
namespace {

constexpr std::size_t kLastPlaceOfFirstHeading = 2;
constexpr std::size_t kLinesSearchedForTexts = 20'000;

// The lines that have the shape of one early line.
struct LinesOfShape {
    std::vector<std::size_t> places;
    std::string first_text;
    bool changes = false;  // from the first line to the second
};

bool come_at_even_distances(const std::vector<std::size_t>& places) {
    std::vector<std::size_t> distances;
    for (std::size_t at = 1; at < places.size(); ++at)
        distances.push_back(places[at] - places[at - 1]);
    return 5 * most_alike(distances) >= 4 * distances.size();
}

bool is_rule(std::string_view line) {
    return line.size() > 2 && trimmed(line).find_first_not_of("-=*_~+ ") == std::string::npos;
}

}  // namespace

// One of the first lines is a heading if it holds no card and its like come again, at even
// distances unless the cards are known. A rule such as "---" is a heading anywhere.
Breaks find_breaks(const LogText& text, const TextFormat& lines, const LogOptions& options) {
    const Labels cells = early_sample(text, lines, options).cells_in({});
    const bool are_plain = 2 * std::ranges::count_if(cells, is_plain_card) > std::ssize(cells);
    const bool knows_cards = options.deck || are_plain;
    MultilineFormat format;
    format.could_be_card = options.deck ? is_in(*options.deck) : [=](std::string_view cell) {
        return !are_plain || is_plain_card(cell) || contains(lowercase(cell), "joker");
    };
    std::map<std::string, LinesOfShape> shapes;
    std::vector<std::size_t> texts;
    std::vector<std::size_t> gaps;
    std::size_t count = 0;
    visit_early_lines(text, lines, options, [&](const Row& line) {
        const std::size_t at = count++;
        if (at > 0 && line.follows_gap) gaps.push_back(at);
        if (line.is_remark) return;
        const bool may_have_texts =
            texts.empty() ? at <= kLastPlaceOfFirstHeading : at < kLinesSearchedForTexts;
        if (knows_cards && may_have_texts && format.is_text(line)) texts.push_back(at);
        const std::string shape = shape_of(line.text);
        if (is_rule(line.text)) format.headings.insert(shape);
        if (at <= kLastPlaceOfFirstHeading && !is_error_message(line.text) &&
            !stands_for_nothing(line.text) &&
            !std::ranges::all_of(line.cells, knows_cards ? format.could_be_card : is_plain_card))
            shapes.emplace(shape, LinesOfShape{{}, std::string(line.text)});
        if (const auto found = shapes.find(shape); found != shapes.end()) {
            LinesOfShape& seen = found->second;
            seen.places.push_back(at);
            if (seen.places.size() == 2) seen.changes = line.text != seen.first_text;
        }
    });
    const auto are_sparse = [&](const std::vector<std::size_t>& places) {
        return places.size() > 1 && 5 * places.size() <= 2 * count;
    };
    for (const auto& [shape, seen] : shapes) {
        const bool is_regular =
            come_at_even_distances(seen.places) && (seen.places.size() > 3 || seen.changes);
        if (are_sparse(seen.places) && (knows_cards || is_regular)) format.headings.insert(shape);
    }
    format.any_text_is_heading =
        texts.size() > 2 && are_sparse(texts) && come_at_even_distances(texts);
    format.ends_at_gaps = !gaps.empty() && 5 * gaps.size() < 3 * count &&
                          (gaps.size() > 1 || gaps[0] > 2);  // one under a title ends nothing
    return {format, knows_cards};
}

bool visit_early_lines(const LogText& text, const TextFormat& lines, const LogOptions& options,
                       const std::function<void(const Row&)>& visit) {
    const std::size_t most_lines =
        2000 + 4 * std::size_t{options.deck_size().value_or(kMaxLogCards)};
    const RowStream rows = text.early_rows(lines);
    std::size_t bytes = 0;
    std::size_t cells = 0;
    for (std::size_t at = 0; at < most_lines && cells < kLargeSample; ++at) {
        const Row* const line = rows->next();
        if (line == nullptr) return text.start_is_all();
        if (line->cut_off && !text.start_is_all()) break;
        bytes += line->text.size();
        cells += line->cells.size();
        if (options.layout == LayoutKind::kAuto && bytes > 100'000 + 40 * at) break;
        visit(*line);
    }
    return false;
}

}  // namespace cardlab::logs
