// The network's inputs. A network file names them, so a name's meaning never changes. A new input
// has weights of 0 in older files.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string_view>

namespace cardlab::uno {

// A block of size 1 is a number. A longer block is usually a one-hot count, whose last input stands
// for all larger values.
struct InputBlock {
    std::string_view name;
    unsigned size = 1;
};

// After a play, an opponent may be skipped, move first or second, or move last before the player.
enum Role : std::uint8_t { kSkipped, kFirst, kSecond, kLast, kRoles };

constexpr auto kInputBlocks = std::to_array<InputBlock>({
    // Features of the turn.
    {"players", 6},  // 2, 3, 4, 5 or 6, 7 or 8, more
    {"hand_size", 9},
    {"next_size", 9},
    {"smallest_size", 4},
    {"hand_inverse"},
    {"next_inverse"},
    {"mean_inverse"},
    {"wilds_held"},
    {"fours_held"},
    {"twos_held"},
    {"turners_held"},  // skips and reverses
    {"discards_recalled"},
    {"wild_surplus"},
    {"four_surplus"},
    {"next_lacks_wild"},
    {"next_lacks_held"},  // how far the next player lacks the mover's colors
    {"stacks"},
    {"stacks_any"},
    {"draws_until"},
    {"seven_zero"},
    {"jump_in"},
    {"may_draw"},
    {"owed"},
    // Features of the choice.
    {"kind", 10},  // as in Kind
    {"changes_color"},
    {"color_surplus"},
    {"rank_surplus"},
    {"action_surplus"},
    {"can_follow"},  // the rest of the hand has a card for this one
    // Features of the hand left after the choice.
    {"color_left", 5},
    {"color_share"},
    {"color_is_longest"},
    {"color_actions_left"},
    {"rank_left", 3},  // in other colors
    {"twin_left"},
    {"colors_left", 5},
    {"ranks_left"},
    {"wilds_left", 3},
    {"other_actions_left"},
    {"colors_cover"},  // the share of the unseen cards that is of a color still held
    {"ranks_cover"},
    {"answer_left"},    // cards left that can answer a stack
    {"keeps_turn", 2},  // without and with a card to follow
    // Features of the hand that a 7 or a 0 brings.
    {"received_size", 6},
    {"received_gain"},
    {"received_lacks"},
    {"next_receives", 2},  // without and with a card to follow
    // Features of opponents, by Role.
    {"inverse", kRoles},  // 1 / the hand's size
    {"one_card", kRoles},
    {"two_cards", kRoles},
    {"lacks", kRoles},
    {"leans", kRoles},  // how far the hand leans to this color, by lacking the others
    {"named", kRoles},
    {"named_other", kRoles},
    {"stuck", kRoles},  // the chance of holding no legal card
    {"stuck_inverse", kRoles},
});

struct InputRange {
    unsigned first = 0;
    unsigned size = 0;

    // A name that is not listed does not compile.
    consteval InputRange(const char* name) {
        for (const InputBlock& block : kInputBlocks) {
            size = block.size;
            if (block.name == name) return;
            first += size;
        }
        throw std::logic_error("no such input");
    }
};

constexpr unsigned kInputs = [] {
    unsigned count = 0;
    for (const InputBlock& block : kInputBlocks) count += block.size;
    return count;
}();

struct Input {
    unsigned index;
    float value;
};

// A sparse list of the nonzero inputs of a turn or of one choice.
class InputList {
public:
    void add(InputRange range, float value, unsigned offset = 0) {
        inputs_[count_] = {range.first + offset, value};
        count_ += static_cast<std::size_t>(value != 0);
    }
    void add_if(InputRange range, bool holds, unsigned offset = 0) {
        inputs_[count_] = {range.first + offset, 1};
        count_ += static_cast<std::size_t>(holds);
    }
    void add_count(InputRange range, unsigned count) {
        add_if(range, true, std::min(count, range.size - 1));
    }

    void clear() { count_ = 0; }
    std::span<const Input> all() const { return {inputs_.data(), count_}; }

private:
    std::size_t count_ = 0;
    std::array<Input, kInputs> inputs_;
};

}  // namespace cardlab::uno
