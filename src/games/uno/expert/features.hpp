#pragma once

#include <array>

#include "games/uno/expert/inputs.hpp"
#include "games/uno/expert/network_inputs.hpp"

namespace cardlab::uno {

// Computes the network's features from NetworkInputs. Only +, -, * and / are used, in a fixed
// order, so every build gets the same bits.
class Features {
public:
    explicit Features(const NetworkInputs& position);

    void of_turn(InputList& inputs) const;
    void of_choice(const Choice& choice, InputList& inputs) const;

private:
    struct Opponent {
        float size;
        float inverse;
        float may_be_wild;  // an upper bound on the wilds in the hand
        RealByColor most_of;
        RealByColor lacks;
        RealByColor leans;
    };

    void of_hand_left(const Choice& choice, InputList& inputs) const;
    void of_swap(const Choice& choice, bool can_follow, InputList& inputs) const;
    void of_opponents(const Choice& choice, InputList& inputs) const;
    void of_opponent(unsigned opponent, Role role, Face top, InputList& inputs) const;
    bool skips(const Choice& choice) const;

    const NetworkInputs& position_;
    CardCounts unseen_;  // as shares of the cards neither held nor recalled as discards
    float per_deck_;
    float wilds_held_;
    float ranks_held_ = 0;
    float ranks_cover_ = 0;
    unsigned smallest_ = 1;  // the opponent with the fewest cards
    std::array<Opponent, kMaxPlayers> opponents_;
};

}  // namespace cardlab::uno
