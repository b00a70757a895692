#include "cards/deck.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cards/built_in_decks.hpp"
#include "cards/deck_file.hpp"

namespace cardlab {

Deck::Deck(std::string name, std::span<const std::string> cards, std::string hash)
    : name_(std::move(name)), hash_(std::move(hash)) {
    if (cards.size() < 2 || cards.size() > kMaxLogCards) {
        throw InputError("a deck takes {} cards, not {}",
                         cards.size() < 2 ? "at least 2" : "at most 65,535", cards.size());
    }
    std::unordered_map<std::string_view, unsigned> numbers;
    for (const std::string& card : cards) {
        const auto [entry, is_new] = numbers.try_emplace(card, labels_.size());
        if (is_new) {
            labels_.push_back(card);
            copies_.push_back(0);
        }
        ++copies_[entry->second];
    }
    for (unsigned label = 0; label < labels_.size(); ++label) {
        first_cards_.push_back(static_cast<unsigned>(label_of_.size()));
        label_of_.insert(label_of_.end(), copies_[label], static_cast<std::uint16_t>(label));
    }
    std::vector<unsigned> next = first_cards_;
    for (const std::string& card : cards) {
        unshuffled_.push_back(static_cast<Card>(next[numbers[card]]++));
    }
}

Deck Deck::numbered(unsigned labels, unsigned copies) {
    std::vector<std::string> cards;
    for (unsigned label = 0; label < labels; ++label) {
        cards.insert(cards.end(), copies, std::to_string(label));
    }
    return {fmt::format("{} {}", labels, copies == 1 ? "cards" : "pairs"), cards};
}

Deck Deck::open(const std::string& name, const InputFiles& files, unsigned most_cards) {
    std::vector<std::string> names;
    for (const BuiltInDeck& deck : built_in_decks()) {
        if (same_name(deck.name, name)) return {std::string(deck.name), deck.cards()};
        names.emplace_back(deck.name);
    }
    if (name.find_first_of("./") == std::string::npos && !files.exists(name)) {
        throw InputError("{}", unknown_name("deck or file", name, names));
    }
    const InputFile file = files.open(name);
    return {name, read_deck_file(file, most_cards), file.hash};
}

std::vector<std::string> Deck::names_of(std::span<const Card> cards) const {
    std::vector<std::string> names;
    for (const Card card : cards) names.push_back(name_of(card));
    return names;
}

bool Deck::is_all(unsigned copies_of_each) const {
    return std::ranges::all_of(copies_, [&](unsigned copies) { return copies == copies_of_each; });
}

}  // namespace cardlab
