#pragma once

#include <memory>
#include <utility>

#include "cardlab/core/plugin.hpp"
#include "programs/conversation.hpp"

namespace cardlab::games {

// The base class of each game's `strategy=program`. A game adds the questions that it asks the bot.
class ProgramStrategy {
public:
    static About about() {
        return {"program",
                "Your own bot, as a program in any language",
                {Key::program("bot", "The program"),
                 Key::text("bot_args", "", "A text that it is told"),
                 Key::toggle("events", "", "Tell it each public event; needs a perfect memory")}};
    }

    void connect(std::shared_ptr<programs::Conversation> conversation) {
        conversation_ = std::move(conversation);
    }

protected:
    programs::Conversation& conversation() { return *conversation_; }

private:
    std::shared_ptr<programs::Conversation> conversation_;
};

}  // namespace cardlab::games
