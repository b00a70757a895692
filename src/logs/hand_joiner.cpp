#include "logs/hand_joiner.hpp"

#include <utility>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"

namespace cardlab::logs {

HandJoiner::HandJoiner(LogReader& reader, Warn warn)
    : reader_(reader), warn_(std::move(warn)), dealt_at_(reader.format().deck->size()) {}

std::span<Card> HandJoiner::next() {
    const CardFormat& format = reader_.format();
    deal_.clear();
    while (deal_.size() < format.places()) {
        const std::span<Card> hand = reader_.next();
        if (deal_.empty()) line_ = reader_.line();
        if (format.rows_in_deal == 1) return hand;
        if (hand.empty()) {
            hands_left_out_ += deal_.size() / format.cards_in_row;
            if (hands_left_out_ > 0)
                warn_(counted(hands_left_out_, "hand") + " of unfinished deals left out");
            return {};
        }
        if (deals_begun_ == 0 && hands_left_out_ < format.rows_before_first_deal) {
            ++hands_left_out_;
        } else {
            add_hand(hand);
        }
    }
    return deal_;
}

// A card that comes twice is a fault of the shuffle, or else a deal had fewer hands.
void HandJoiner::add_hand(std::span<const Card> hand) {
    if (deal_.empty()) ++deals_begun_;
    for (const Card card : hand) {
        if (std::exchange(dealt_at_[card], deals_begun_) == deals_begun_) {
            throw InputError(
                "line {}: {} comes again among the {} hands of one deal from line {}; if a hand is "
                "missing or invalid above it mend that, and otherwise the shuffle doubled the card",
                reader_.line(), in_quotes(reader_.labels()[card]), reader_.format().rows_in_deal,
                line_);
        }
        deal_.push_back(card);
    }
}

}  // namespace cardlab::logs
