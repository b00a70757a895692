#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "io/descriptor.hpp"

namespace cardlab::flip {

// The file of --log, in the form that `fit` reads. Each turn is on disk as soon as it is played.
class PlayLog {
public:
    // Refuses a file that is some other log, or is in use.
    PlayLog(std::string path, unsigned pairs, unsigned width);

    void begin_game() { ++game_; }

    struct Flip {
        std::string_view place;
        std::string_view card;
    };
    void add_turn(unsigned turn, std::string_view player, Flip first, Flip second);

private:
    void read_earlier_games();
    void append(const std::string& text);

    std::string path_;
    unsigned pairs_;
    unsigned width_;
    Descriptor file_;
    std::uint64_t game_ = 0;
    std::string before_next_row_;
};

}  // namespace cardlab::flip
