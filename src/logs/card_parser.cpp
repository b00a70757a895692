#include "logs/card_parser.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "logs/layouts/odd_rows.hpp"

namespace cardlab::logs {
namespace {

constexpr unsigned kFewestSlotBits = 13;
constexpr std::size_t kLongestShort = 7;
constexpr std::size_t kLongestCached = 256;

// A longer cell packs to a value that no slot holds. The loads overlap, so that no branch depends
// on whether a card has one digit or two.
std::uint64_t pack(std::string_view cell) {
    const std::size_t size = cell.size();
    if (size - 1 >= kLongestShort) [[unlikely]]
        return ~std::uint64_t{0};
    const auto load = [&]<class Word>(Word word, std::size_t at) {
        std::memcpy(&word, cell.data() + at, sizeof word);
        return std::uint64_t{word} << 8 * at;
    };
    const std::uint64_t marker = std::uint64_t{1} << 8 * size;
    if (size >= 4) return marker | load(std::uint32_t{}, 0) | load(std::uint32_t{}, size - 4);
    return marker | load(std::uint8_t{}, 0) | load(std::uint8_t{}, size / 2) |
           load(std::uint8_t{}, size - 1);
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

CardParser::CardParser(const CardFormat& format, bool first_only)
    : deck_(format.deck),
      columns_(format.columns),
      labels_(deck_->labels()),
      first_unseen_(
          format.deck_source != CardFormat::kNamed
              ? static_cast<std::size_t>(std::ranges::find_if(labels_, is_unseen) - labels_.begin())
              : labels_.size()),
      index_(labels_),
      slot_bits_(std::max(kFewestSlotBits,
                          static_cast<unsigned>(std::bit_width(4 * deck_->labels().size())))),
      short_spellings_(std::size_t{1} << slot_bits_),
      order_(format.cards_in_row) {
    if (first_only) columns_.end = std::min(columns_.end, columns_.begin + format.cards_in_row);
    for (unsigned label = 0; label < deck_->labels().size(); ++label) {
        first_cards_.push_back(static_cast<Card>(deck_->first_card_of(label)));
    }
    first_cards_.push_back(static_cast<Card>(deck_->size()));
    next_cards_ = first_cards_;
}

Cells CardParser::card_cells(const Row& row) const {
    const Cells cells = Cells(row.cells).first(std::min(columns_.end, row.cells.size()));
    return cells.subspan(std::min(columns_.begin, cells.size()));
}

// Finding a label is slow, so each spelling is remembered from the first time that it came.
bool CardParser::parse(Cells cells) {
    if (cells.size() != order_.size()) return false;
    const std::span<Card> order = order_;
    const unsigned slot_bits = slot_bits_;
    for (std::size_t place = 0; place < cells.size(); ++place) {
        const std::uint64_t packed = pack(cells[place]);
        const ShortSpelling& known = short_spellings_[slot_of(packed, slot_bits)];
        const std::uint16_t label =
            known.packed == packed ? known.label : label_of(cells[place], packed);
        if (label == kNoLabel) return false;
        order[place] = label;
    }
    return number_copies();
}

std::uint16_t CardParser::label_of(std::string_view cell, std::uint64_t packed) {
    const auto look_up = [&] {
        return static_cast<std::uint16_t>(index_.find(cell).value_or(kNoLabel));
    };
    if (cell.empty() || cell.size() > kLongestCached) return look_up();
    if (cell.size() > kLongestShort) {
        if (const auto known = long_spellings_.find(key_ = cell); known != long_spellings_.end())
            return known->second;
        const std::uint16_t label = look_up();
        if (label != kNoLabel && long_spellings_.size() < most_cached())
            long_spellings_.emplace(cell, label);
        return label;
    }
    std::size_t slot = slot_of(packed, slot_bits_);
    for (; short_spellings_[slot].packed != 0; slot = (slot + 1) % short_spellings_.size()) {
        if (short_spellings_[slot].packed == packed) return short_spellings_[slot].label;
    }
    const std::uint16_t label = look_up();
    if (label != kNoLabel && short_count_++ < most_cached())
        short_spellings_[slot] = {packed, label};
    return label;
}

bool CardParser::number_copies() {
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
        for (const Card card : order_) --next_cards_[deck_->label_of(card)];
    }
    return !too_many;
}

bool CardParser::name_unseen_cards(Cells cells) {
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
    return parse(cells);
}

bool CardParser::could_be_cut(Cells cells) const {
    if (cells.empty()) return false;
    std::vector<unsigned> left = deck_->copies();
    for (const std::string_view cell : cells.first(cells.size() - 1)) {
        const std::optional<unsigned> label = index_.find(cell);
        if (!label || left[*label]-- == 0) return false;
    }
    if (!index_.find(cells.back())) return true;
    for (unsigned label = 0; label < left.size(); ++label) {
        if (left[label] > 0 && deck_->labels()[label].starts_with(cells.back())) return true;
    }
    return false;
}

CardParser::Fault CardParser::diagnose(Cells cells) const {
    std::vector<unsigned> seen(deck_->labels().size());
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
        if (seen[label] > deck_->copies()[label]) doubled.push_back(labels_[label]);
        if (seen[label] < deck_->copies()[label] && order_.size() == deck_->size()) {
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
