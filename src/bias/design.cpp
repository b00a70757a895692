#include "bias/design.hpp"

namespace cardlab::bias {
namespace {

std::optional<std::string> why_out_of_scope(const Design& design, const Test& test) {
    if (test.scope == Test::kPartialDeals || test.scope == Test::kHands) {
        if (design.partial() || (test.scope == Test::kHands && design.hands > 1))
            return std::nullopt;
        return "every row holds every card";
    }
    if (design.unordered) return "the rows are sorted or unordered";
    if (test.scope == Test::kAnyDeals) return std::nullopt;
    if (design.partial()) return "needs whole decks";
    if (design.hands > 0 && (test.needs != Test::kRepeats || !design.distinct()))
        return "the hands are sorted";
    // With copies, rising sequences are read from the order of pairs.
    const unsigned squared = Test::kEveryCell | Test::kSuccessors | Test::kBefore |
                             (design.distinct() ? 0U : Test::kRising);
    if ((test.needs & squared) != 0 && design.big())
        return "needs a table of all pairs, up to 1,024 cards";
    return std::nullopt;
}

}  // namespace

RowSource Design::as_log() const {
    if (partial()) return RowSource::kLogOfPartialDeals;
    return hands > 1 ? RowSource::kLogOfDecksInHands : RowSource::kLogOfDecks;
}

std::optional<std::string> Design::rules_out(const Test& test) const {
    const std::optional<std::string> reason = why_out_of_scope(*this, test);
    return reason || test.obstacle == nullptr ? reason : test.obstacle(*this);
}

Design Design::with_identities() const {
    Design numbered;
    numbered.copies.assign(cards(), 1);
    for (std::size_t card = 0; card < numbered.copies.size(); ++card) {
        numbered.labels.push_back(std::to_string(card));
    }
    numbered.places = places;
    return numbered;
}

Design Design::serial() const {
    if (partial() || unordered || hands > 0 || !tests.has_any(Test::kSteps)) return {};
    Design steps = with_identities();
    steps.tests = tests;
    steps.of_steps = true;
    return steps;
}

}  // namespace cardlab::bias
