#include "games/uno/remembered.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace cardlab::uno {
namespace {

Remembered read_remembered(std::string_view text) {
    Remembered remembered;
    for (const std::string_view part : split(text, '+')) {
        const std::string_view kind = trimmed(part);
        if (same_name(kind, "discards")) {
            remembered.discards = true;
        } else if (same_name(kind, "lacks")) {
            remembered.lacks = true;
        } else if (same_name(kind, "named")) {
            remembered.named = true;
        } else {
            throw InputError("remember takes discards, lacks or named, joined by +, and not {}",
                             in_quotes(kind));
        }
    }
    return remembered;
}

}  // namespace

Key remember_key() {
    return Key::text("remember", "discards+lacks+named", "The facts that the player tries to keep");
}

std::vector<Remembered> remembered_by_players(const games::Config& config) {
    std::vector<Remembered> remembered;
    for (const games::PlayerConfig& player : config.players)
        remembered.push_back(read_remembered(player.options.text("remember")));
    return remembered;
}

}  // namespace cardlab::uno
