#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cardlab/memory/model.hpp"
#include "programs/conversation.hpp"

namespace cardlab::memory {

// A memory run by a user's program, which is told what was sighted and asked what is recalled.
class Program {
public:
    using KindOfFact = std::string_view (*)(Fact);

    static About about() {
        return {
            "program",
            "Your own model, as a program in any language",
            {Key::program("file", "The program"), Key::text("args", "", "A text that it is told")}};
    }

    // A Program can play only if it was given a conversation.
    Program() = default;
    Program(std::shared_ptr<programs::Conversation> conversation, KindOfFact kind_of)
        : conversation_(std::move(conversation)), kind_of_(kind_of) {}

    void sight(Fact fact, Turn now);
    void drop(Fact fact);
    void recall(Facts& facts, Turn now, Rng& rng);

private:
    // kOffered and kRecalled are used only while a question is being answered.
    enum class Status : std::uint8_t { kAbsent, kSighted, kOffered, kRecalled };

    void forget_last_game();
    void read_answer(const Json& answer);

    std::shared_ptr<programs::Conversation> conversation_;
    KindOfFact kind_of_ = nullptr;
    std::uint64_t game_ = 0;
    std::vector<Status> status_;  // by fact
    std::string events_;          // since the last question, each with a comma in front
    std::string question_;
};

}  // namespace cardlab::memory
