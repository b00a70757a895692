#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "cardlab/cards/card.hpp"
#include "io/input_files.hpp"

namespace cardlab {

// The most cards that the Card type can count. Only logs are read with more than kMaxCards.
constexpr unsigned kMaxLogCards = 65'535;

// What a result records of its deck.
struct DeckConfig {
    std::string name;
    unsigned cards = 0;
    std::string hash;  // the deck file's hash; empty for other decks
};

class Deck {
public:
    // `cards` has the label of each card, top first.
    Deck(std::string name, std::span<const std::string> cards, std::string hash = "");

    // Labels 0 to labels-1, with the copies of each side by side.
    static Deck numbered(unsigned labels, unsigned copies);

    // A built-in deck, or else a deck file.
    static Deck open(const std::string& name, const InputFiles& files,
                     unsigned most_cards = kMaxCards);

    const std::string& name() const { return name_; }
    // The deck file's hash; empty for other decks.
    const std::string& hash() const { return hash_; }

    DeckConfig config() const { return {name_, size(), hash_}; }
    unsigned size() const { return static_cast<unsigned>(unshuffled_.size()); }
    const std::vector<std::string>& labels() const { return labels_; }
    const std::vector<unsigned>& copies() const { return copies_; }
    const std::vector<Card>& unshuffled() const { return unshuffled_; }

    unsigned label_of(unsigned card) const { return label_of_[card]; }
    const std::string& name_of(unsigned card) const { return labels_[label_of(card)]; }
    std::vector<std::string> names_of(std::span<const Card> cards) const;
    unsigned first_card_of(unsigned label) const { return first_cards_[label]; }

    bool is_all(unsigned copies_of_each) const;

private:
    std::string name_;
    std::string hash_;
    std::vector<std::string> labels_;
    std::vector<unsigned> copies_;
    std::vector<unsigned> first_cards_;
    std::vector<std::uint16_t> label_of_;
    std::vector<Card> unshuffled_;
};

}  // namespace cardlab
