#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "io/child_process.hpp"
#include "io/json_fwd.hpp"
#include "programs/program.hpp"

namespace cardlab::programs {

constexpr unsigned kProtocol = 1;

// A program has failed. The message is one line, with the player, game, question and answer.
class ProgramError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// One running copy of a program, and the JSON lines that pass between it and a game.
// docs/programs.md has the protocol. Every member may throw a ProgramError.
class Conversation {
public:
    // `who` is the prefix of the error messages.
    Conversation(const Program& program, std::string who, double timeout_seconds);
    Conversation(const Conversation&) = delete;
    Conversation& operator=(const Conversation&) = delete;
    // Sends any queued messages, and gives the program a moment to exit.
    ~Conversation();

    void begin_game(std::uint64_t index);
    std::uint64_t games_begun() const { return games_begun_; }

    // `members` are the rest of the object, as JSON text. A "tell" message is queued until the next
    // question, which saves waking the program twice.
    void tell(std::string_view notification, std::string_view members);
    // The answer is an object. `question` must be a literal.
    const Json& ask(std::string_view question, std::string_view members);

    // Whether an answer has had "confirms_end": true, by which a program wants "end" as a question.
    bool confirms_end() const { return confirms_end_; }

    // Rejects the last answer and ends the conversation. `fault` continues the message "it answered
    // ..., ".
    [[noreturn]] void reject(std::string_view fault);

private:
    using Status = ChildProcess::Status;

    ChildProcess::Clock::time_point deadline() const;
    void send(ChildProcess::Clock::time_point deadline);
    void check(Status status);
    [[noreturn]] void fail(std::string_view what_it_did);

    std::string who_;
    double timeout_seconds_;
    std::optional<ChildProcess> child_;  // empty after a failure
    std::uint64_t game_ = 0;
    std::uint64_t games_begun_ = 0;
    std::uint64_t game_last_checked_ = 0;
    bool confirms_end_ = false;
    std::string unsent_;
    std::string_view question_;  // empty while only "tell" messages are sent
    std::string line_;
    std::unique_ptr<Json> answer_;
};

// The whole number that a value holds, which some languages write as 7.0.
std::optional<unsigned> whole_number(const Json& value);

}  // namespace cardlab::programs
