#include "games/audience.hpp"

#include "io/json.hpp"

namespace cardlab::games {
namespace {

// An object's JSON text without the outer braces.
std::string members_text(const Json& event) {
    const std::string text = event.dump();
    return text.substr(1, text.size() - 2);
}

}  // namespace

void Audience::admit(unsigned player, std::shared_ptr<programs::Conversation> conversation) {
    listeners_.push_back({player, std::move(conversation)});
}

void Audience::tell(const Json& event) const {
    const std::string members = members_text(event);
    for (const Listener& listener : listeners_) listener.conversation->tell("event", members);
}

void Audience::tell_face_down(const Json& event, std::optional<unsigned> seen_by) const {
    Json hidden = event;
    hidden.erase("cards");
    hidden["count"] = event.at("cards").size();
    for (const Listener& listener : listeners_) {
        const bool sees = seen_by && seating_[*seen_by] == listener.player;
        listener.conversation->tell("event", members_text(sees ? event : hidden));
    }
}

}  // namespace cardlab::games
