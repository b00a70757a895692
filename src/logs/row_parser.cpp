#include "logs/row_parser.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "kernel/bits.hpp"
#include "kernel/vector_loops.hpp"
#include "logs/sample.hpp"
#include "tables/cells.hpp"

namespace cardlab::logs {
namespace {

constexpr unsigned kFewestSlotBits = 13;
constexpr std::size_t kLongestShort = 7;
constexpr std::size_t kLongestCached = 256;

// Reads eight bytes. A longer cell packs to a value that no slot holds.
std::uint64_t pack(std::string_view cell) {
    if (cell.size() > kLongestShort) return ~std::uint64_t{0};
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, cell.data(), sizeof bytes);
    const std::uint64_t marker = std::uint64_t{1} << 8 * cell.size();
    return marker | (bytes & (marker - 1));
}

std::size_t slot_of(std::uint64_t packed, unsigned bits) {
    return (packed * 0x9e3779b97f4a7c15) >> (64 - bits);
}

std::string some_of(std::vector<std::string> labels, std::string_view what) {
    constexpr std::size_t kMostNamed = 4;
    const std::size_t more = labels.size() - std::min(labels.size(), kMostNamed);
    labels.resize(labels.size() - more);
    return fmt::format("{} {}{}", what, joined(labels),
                       more > 0 ? fmt::format(" and {} more", more) : "");
}

}  // namespace

RowParser::RowParser(const Layout& layout, bool first_only)
    : layout_(layout),
      deck_(*layout.deck),
      end_column_(first_only ? std::min(layout.columns.end, layout.columns.begin + layout.places)
                             : layout.columns.end),
      labels_(deck_.labels()),
      first_unseen_(
          layout.deck_inferred
              ? static_cast<std::size_t>(std::ranges::find_if(labels_, is_unseen) - labels_.begin())
              : labels_.size()),
      index_(labels_),
      slot_bits_(std::max(kFewestSlotBits,
                          static_cast<unsigned>(std::bit_width(4 * deck_.labels().size())))),
      short_spellings_(std::size_t{1} << slot_bits_),
      order_(layout.places) {
    for (unsigned label = 0; label < deck_.labels().size(); ++label) {
        first_cards_.push_back(static_cast<Card>(deck_.first_card_of(label)));
    }
    first_cards_.push_back(static_cast<Card>(deck_.size()));
    next_cards_ = first_cards_;
}

bool RowParser::parse(std::string_view row) {
    return (parse_plain(layout_.syntax.without_margins(row)) || parse_cells(card_cells(row))) &&
           number_copies();
}

// The fast way: cut at every delimiter, and know each spelling, spaces and quotes included, from
// the last time it came. Whatever it cannot make sense of gets a second look from parse_cells.
bool RowParser::parse_plain(std::string_view row) {
    if (layout_.syntax.cards_run_together) return false;
    const char delimiter = layout_.syntax.delimiter;
    padded_.assign(row).append(1, delimiter).append(vector_loops::kByteBlock, '\0');
    const char* const text = padded_.data();
    const std::size_t begin_column = layout_.columns.begin;
    const std::span<Card> order = order_;
    const unsigned slot_bits = slot_bits_;
    std::size_t start = 0;
    std::size_t column = 0;
    for (std::size_t block = 0; block <= row.size(); block += vector_loops::kByteBlock) {
        for (std::uint64_t ends = vector_loops::bits_equal(text + block, delimiter); ends != 0;
             ends &= ends - 1) {
            const std::size_t end = block + lowest_bit(ends);
            const std::string_view raw(text + start, end - start);
            start = end + 1;
            if (raw.empty() && (delimiter == ' ' || end == row.size())) continue;
            if (column < begin_column) {
                if (raw.find_first_of("\"'({\t\n") != std::string_view::npos) {
                    return false;  // it may span cells
                }
                ++column;
                continue;
            }
            if (column - begin_column == order.size()) return column == end_column_;
            const std::uint64_t packed = pack(raw);
            const ShortSpelling& known = short_spellings_[slot_of(packed, slot_bits)];
            const std::uint16_t label =
                known.packed == packed ? known.label : label_of(raw, packed);
            if (label == kNoLabel) return false;
            order[column++ - begin_column] = label;
        }
    }
    return column == begin_column + order.size();
}

std::uint16_t RowParser::label_of(std::string_view raw, std::uint64_t packed) {
    if (raw.size() > kLongestShort) {
        if (const auto known = long_spellings_.find(key_ = raw); known != long_spellings_.end()) {
            return known->second;
        }
        const std::uint16_t label = look_up(raw);
        if (label != kNoLabel && long_spellings_.size() < most_cached() &&
            raw.size() <= kLongestCached) {
            long_spellings_.emplace(raw, label);
        }
        return label;
    }
    std::size_t slot = slot_of(packed, slot_bits_);
    for (; short_spellings_[slot].packed != 0; slot = (slot + 1) % short_spellings_.size()) {
        if (short_spellings_[slot].packed == packed) return short_spellings_[slot].label;
    }
    const std::uint16_t label = look_up(raw);
    if (label != kNoLabel && short_count_++ < most_cached())
        short_spellings_[slot] = {packed, label};
    return label;
}

std::uint16_t RowParser::look_up(std::string_view raw) {
    split_cells(raw, layout_.syntax.delimiter, cells_);
    return cells_.size() == 1
               ? static_cast<std::uint16_t>(index_.find(cells_[0]).value_or(kNoLabel))
               : kNoLabel;
}

std::span<const std::string_view> RowParser::card_cells(std::string_view row) {
    layout_.syntax.split(row, cells_);
    return std::span(cells_)
        .first(std::min(end_column_, cells_.size()))
        .subspan(std::min(layout_.columns.begin, cells_.size()));
}

bool RowParser::parse_cells(std::span<const std::string_view> cells) {
    if (cells.size() != order_.size()) return false;
    for (std::size_t place = 0; place < cells.size(); ++place) {
        const std::optional<unsigned> label = index_.find(cells[place]);
        if (!label) return false;
        order_[place] = static_cast<Card>(*label);
    }
    return true;
}

bool RowParser::number_copies() {
    bool too_many = false;
    for (Card& entry : order_) {
        const Card label = entry;
        entry = next_cards_[label]++;
        too_many |= entry >= first_cards_[label + 1];
    }
    // A short deal from a big deck undoes only what it did.
    if (too_many || 64 * order_.size() > next_cards_.size()) {
        next_cards_ = first_cards_;
    } else {
        for (const Card card : order_) --next_cards_[deck_.label_of(card)];
    }
    return !too_many;
}

bool RowParser::name_unseen_cards(std::string_view row) {
    const auto cells = card_cells(row);
    if (first_unseen_ == labels_.size() || cells.size() != order_.size()) return false;
    std::set<std::string> unknown;
    for (const std::string_view cell : cells) {
        if (index_.find(cell)) continue;
        const std::string label = plain_label(cell);
        if (label.empty() || stands_for_nothing(label) || !is_utf8(label) ||
            (is_whole_number(labels_[0]) && !is_whole_number(label))) {
            return false;
        }
        unknown.insert(label);
    }
    if (unknown.size() > labels_.size() - first_unseen_) return false;
    for (const std::string& label : unknown) {
        if (index_.add(label, static_cast<unsigned>(first_unseen_)))
            labels_[first_unseen_++] = label;
    }
    return parse(row);
}

bool RowParser::could_be_cut(std::string_view row) {
    const auto cells = card_cells(row);
    if (cells.empty() || !row.ends_with(cells.back())) return false;
    std::vector<unsigned> left = deck_.copies();
    for (const std::string_view cell : cells.first(cells.size() - 1)) {
        const std::optional<unsigned> label = index_.find(cell);
        if (!label || left[*label]-- == 0) return false;
    }
    if (!index_.find(cells.back())) return true;
    for (unsigned label = 0; label < left.size(); ++label) {
        if (left[label] > 0 && deck_.labels()[label].starts_with(cells.back())) return true;
    }
    return false;
}

RowParser::Fault RowParser::diagnose(std::string_view row) {
    const auto cells = card_cells(row);
    std::vector<unsigned> seen(deck_.labels().size());
    std::vector<std::string> unknown;
    for (const std::string_view cell : cells) {
        if (const std::optional<unsigned> label = index_.find(cell)) {
            ++seen[*label];
        } else {
            unknown.emplace_back(cell);
        }
    }
    std::vector<std::string> missing;
    std::vector<std::string> doubled;
    for (unsigned label = 0; label < seen.size(); ++label) {
        if (seen[label] > deck_.copies()[label]) doubled.push_back(labels_[label]);
        if (seen[label] < deck_.copies()[label] && order_.size() == deck_.size()) {
            missing.push_back(labels_[label]);
        }
    }
    std::vector<std::string> parts;
    if (!doubled.empty()) parts.push_back(some_of(doubled, "doubled:"));
    if (!missing.empty()) parts.push_back(some_of(missing, "missing:"));
    std::vector<std::string> quoted;
    std::ranges::transform(unknown, std::back_inserter(quoted), in_quotes);
    if (!quoted.empty()) parts.push_back(some_of(quoted, "not in the deck:"));
    return {cells.size(), cells.size() - unknown.size(), joined(parts, "; "), unknown};
}

}  // namespace cardlab::logs
