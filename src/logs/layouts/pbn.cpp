#include "logs/layouts/pbn.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include <re2/re2.h>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace cardlab::logs {
namespace {

constexpr std::string_view kSeats = "nesw";
constexpr std::string_view kSuits = "shdc";
constexpr std::size_t kHandSize = 13;
constexpr std::size_t kLongestDeal = 200;
constexpr std::size_t kMostRemembered = std::size_t{1} << 18;

std::optional<std::string> bare_deal_in(std::string_view text) {
    static const RE2 kBareDeal(R"((?i)\b([nesw]:(?:- +)*(?:[-\dakqjt]*\.){3}[-\dakqjt]*)"
                               R"((?:[ \t]+(?:[-\w]*\.[-\w.]*|-))*))",
                               RE2::Latin1);
    std::string deal;
    if (!RE2::PartialMatch({text.data(), text.size()}, kBareDeal, &deal)) return std::nullopt;
    return deal;
}

struct Tag {
    std::string name;  // in lowercase; empty for the blank line that ends a game
    std::string value;
    std::uint64_t line = 0;
};

// Reads `[Name "value"]` pairs, with any spacing, and passes over comments and all other text.
class TagReader {
public:
    explicit TagReader(RowReader text) : text_(std::move(text)) {}

    std::optional<Tag> next() {
        while (true) {
            if (rest_.empty()) {
                const std::optional<TextRow> line = text_.next_line();
                if (!line) return finish();
                line_ = line->line;
                rest_ = comment_line_ == 0 && line->text.starts_with('%') ? "" : line->text;
                if (comment_line_ == 0 && trimmed(line->text).empty()) return Tag();
            } else if (std::optional<Tag> tag = read_token()) {
                return tag;
            }
        }
    }

    // Without tags, a deal on any line stands for one.
    std::optional<Tag> next_bare_deal() {
        while (const std::optional<TextRow> line = text_.next_line()) {
            if (auto deal = bare_deal_in(line->text)) return Tag{"deal", *deal, line->line};
        }
        return std::nullopt;
    }

private:
    std::optional<Tag> read_token() {
        if (comment_line_ != 0) {
            if (take_through("}").ends_with('}')) comment_line_ = 0;
            return std::nullopt;
        }
        const std::string_view token = take_through("{;[]\"");
        if (name_ && name_->size() < kLongestDeal)
            std::ranges::copy_if(token, std::back_inserter(*name_), is_letter);
        if (token.ends_with('{')) comment_line_ = line_;
        if (token.ends_with(';')) rest_ = "";
        if (token.ends_with('[')) name_ = "";
        if (token.ends_with(']')) name_.reset();
        if (!token.ends_with('"')) return std::nullopt;
        std::string value = read_string();
        const std::string name = lowercase(std::exchange(name_, std::nullopt).value_or(""));
        return name.empty() ? std::nullopt : std::optional(Tag{name, std::move(value), line_});
    }

    std::string read_string() {
        std::size_t end = 0;
        while (end < rest_.size() && rest_[end] != '"') end += rest_[end] == '\\' ? 2U : 1U;
        std::string value(trimmed(rest_.substr(0, end)));
        rest_.remove_prefix(std::min(end + 1, rest_.size()));
        return value;
    }

    // The text up to and with the first of the marks, or else the rest of the line.
    std::string_view take_through(std::string_view marks) {
        const std::string_view taken =
            rest_.substr(0, std::min(rest_.find_first_of(marks), rest_.size() - 1) + 1);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::optional<Tag> finish() const {
        if (comment_line_ == 0) return std::nullopt;
        throw InputError("line {}: the comment that {{ opens is never closed", comment_line_);
    }

    RowReader text_;
    std::string_view rest_;  // of the line
    std::uint64_t line_ = 0;
    std::uint64_t comment_line_ = 0;   // where the open comment began, or 0
    std::optional<std::string> name_;  // of the open tag, so far
};

using Hands = std::array<std::vector<std::string>, kBridgeHands>;

// From "w:kq2.a.t98.j hand hand hand". All are empty unless the deal has that form.
Hands hands_of(std::string_view deal) {
    if (deal.size() < 2 || deal.size() > kLongestDeal || deal[1] != ':' ||
        !contains(kSeats, deal.substr(0, 1)))
        return {};
    const std::string spaced = replaced(deal.substr(2), "\t", " ");
    std::vector<std::string_view> texts = split(spaced, ' ');
    std::erase(texts, "");
    if (texts.size() != kBridgeHands) return {};
    Hands hands;
    for (std::size_t at = 0; at < kBridgeHands; ++at) {
        std::vector<std::string>& hand = hands[(kSeats.find(deal[0]) + at) % kBridgeHands];
        const std::vector<std::string_view> suits = split(texts[at], '.');
        for (std::size_t suit = 0; suit < std::min(suits.size(), kSuits.size()); ++suit) {
            for (const char rank : replaced(replaced(suits[suit], "10", "t"), "-", ""))
                hand.push_back({rank, kSuits[suit]});
        }
        std::ranges::sort(hand);
    }
    return hands;
}

bool has_hidden_hands(const std::string& deal) {
    const std::string spaced = replaced(deal, ":", " ") + " ";
    return deal.empty() || deal == "?" || contains(spaced, " - ");
}

class PbnRows final : public RowSource {
public:
    PbnRows(RowReader text, bool has_tags, Warn warn)
        : tags_(std::move(text)), has_tags_(has_tags), warn_(std::move(warn)) {}

    Row* next() override {
        while (!ended_) {
            if (read_game() && makes_row()) return &row_;
        }
        if (replays_ > 0) warn_(counted(replays_, "replay") + " of a board left out");
        if (on_other_dates_ > 0) {
            warn_(
                fmt::format("{} of those replays are on another date; if those boards were dealt "
                            "anew, the dealer repeats itself",
                            grouped(on_other_dates_)));
        }
        if (hidden_ > 0) warn_(counted(hidden_, "deal") + " with hidden hands left out");
        if (end_positions_ > 0) warn_(counted(end_positions_, "end position") + " left out");
        return nullptr;
    }

private:
    // A game ends at a blank line, or where a tag comes again. Returns whether it has a deal.
    bool read_game() {
        bool has_deal = false;
        bool has_board = false;
        while (true) {
            if (!std::exchange(tag_is_waiting_, false)) {
                std::optional<Tag> next = has_tags_ ? tags_.next() : tags_.next_bare_deal();
                ended_ = !next;
                tag_ = std::move(next).value_or(Tag());
            }
            const bool is_deal = tag_.name == "deal";
            const bool is_board = tag_.name == "board";
            tag_is_waiting_ = (is_deal && has_deal) || (is_board && has_board);
            if (tag_is_waiting_ || tag_.name.empty()) return has_deal;
            // "#" repeats the last game's value, and "##x" gives x to this game and those after it.
            if (tag_.value.starts_with("##")) tag_.value.erase(0, 2);
            if (is_board && !tag_.value.starts_with('#')) board_ = tag_.value;
            if (tag_.name == "date" && !tag_.value.starts_with('#')) date_ = hash_bytes(tag_.value);
            if (is_deal) deal_ = tag_;
            has_deal = has_deal || is_deal;
            has_board = has_board || is_board;
        }
    }

    bool makes_row() {
        const std::string deal = lowercase(deal_.value);
        hands_ = hands_of(deal);
        const auto [fewest, most] =
            std::ranges::minmax_element(hands_, {}, &std::vector<std::string>::size);
        row_.reset(deal_.line, deal_.value);
        if (has_hidden_hands(deal)) {
            ++hidden_;
        } else if (fewest->size() == kHandSize && most->size() == kHandSize) {
            for (const auto& hand : hands_)
                row_.cells.insert(row_.cells.end(), hand.begin(), hand.end());
            if (!was_played()) return true;
            ++replays_;
        } else if (deal.starts_with('#')) {
            ++replays_;
        } else if (!most->empty() && most->size() < kHandSize &&
                   most->size() <= fewest->size() + 1) {
            ++end_positions_;
        } else {
            row_.failure = "not four hands of 13";
            return true;
        }
        return false;
    }

    // Each table of a tournament plays the same boards, which is no fault of the shuffle.
    bool was_played() {
        if (board_.empty()) return false;
        std::uint64_t hash = hash_bytes(board_);
        for (const std::string_view card : row_.cells) hash = hash_bytes(card, hash);
        if (const auto played = played_.find(hash); played != played_.end()) {
            on_other_dates_ += static_cast<unsigned>(played->second != date_);
            return true;
        }
        if (played_.size() == kMostRemembered) played_.clear();
        played_.emplace(hash, date_);
        return false;
    }

    TagReader tags_;
    bool has_tags_;
    Warn warn_;
    bool ended_ = false;
    Tag tag_;
    bool tag_is_waiting_ = false;  // it was read, but is part of the next game
    Tag deal_;
    std::string board_;
    Hands hands_;
    Row row_;
    std::uint64_t date_ = 0;                                   // its hash
    std::unordered_map<std::uint64_t, std::uint64_t> played_;  // the date, by board and deal
    std::uint64_t on_other_dates_ = 0;
    std::uint64_t replays_ = 0;
    std::uint64_t hidden_ = 0;
    std::uint64_t end_positions_ = 0;
};

}  // namespace

bool has_deal_tag(std::string_view text) {
    static const RE2 kDealTag(R"((?i)\[\s*deal\s*")", RE2::Latin1);
    return contains(text, "[") && RE2::PartialMatch({text.data(), text.size()}, kDealTag);
}

bool has_bare_deal(std::string_view text) {
    return contains(text, ":") && bare_deal_in(text).has_value();
}

RowStream pbn_rows(RowReader text, bool has_tags, Warn warn) {
    return std::make_unique<PbnRows>(std::move(text), has_tags, std::move(warn));
}

}  // namespace cardlab::logs
