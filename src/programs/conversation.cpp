#include "programs/conversation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "io/json.hpp"

namespace cardlab::programs {
namespace {

using Clock = ChildProcess::Clock;
using namespace std::chrono_literals;

constexpr auto kTimeToExit = 2s;
constexpr std::size_t kMostUnsent = 1 << 14;

std::string shown(std::string_view output) {
    constexpr std::size_t kLongestShown = 120;
    const std::string_view line = trimmed(output.substr(0, output.find('\n')));
    const std::string_view start = leading_characters(line, kLongestShown);
    if (line.empty()) return "an empty line";
    return printable(start) + (start.size() < line.size() ? "..." : "");
}

void append_message(std::string& text, std::string_view kind, std::string_view name,
                    std::string_view members) {
    text.append("{\"")
        .append(kind)
        .append("\":\"")
        .append(name)
        .append("\",")
        .append(members)
        .append("}\n");
}

}  // namespace

Conversation::Conversation(const Program& program, std::string who, double timeout_seconds)
    : who_(std::move(who)), timeout_seconds_(timeout_seconds), answer_(std::make_unique<Json>()) {
    try {
        if (program.has_changed()) throw SystemError("its file has changed since the run began");
        child_.emplace(program.command());
    } catch (const SystemError& error) {
        throw ProgramError(fmt::format("{} cannot be started: {}", who_, error.what()));
    }
}

Conversation::~Conversation() {
    if (!child_) return;
    const Clock::time_point last = Clock::now() + kTimeToExit;
    child_->write(unsent_, last);
    child_->finish(last);
}

void Conversation::begin_game(std::uint64_t index) {
    game_ = index;
    ++games_begun_;
}

void Conversation::tell(std::string_view notification, std::string_view members) {
    append_message(unsent_, "tell", notification, members);
    question_ = {};
    if (unsent_.size() > kMostUnsent) send(deadline());
}

const Json& Conversation::ask(std::string_view question, std::string_view members) {
    append_message(unsent_, "ask", question, members);
    question_ = question;
    const Clock::time_point last = deadline();
    send(last);
    check(child_->read_line(line_, last));
    *answer_ = Json::parse(line_, nullptr, false);
    if (!answer_->is_object()) reject("which is not a JSON object; print notes to stderr");
    confirms_end_ = confirms_end_ || member_of(*answer_, "confirms_end") == true;
    return *answer_;
}

void Conversation::reject(std::string_view fault) {
    fail(fmt::format("answered {}, {}", shown(line_), fault));
}

Clock::time_point Conversation::deadline() const {
    constexpr double kYear = 3.2e7;  // longer waits would overflow the clock
    return Clock::now() + std::chrono::duration_cast<Clock::duration>(
                              std::chrono::duration<double>(std::min(timeout_seconds_, kYear)));
}

void Conversation::send(Clock::time_point deadline) {
    // A stray line would be taken for the next answer, and every later one would be out of step.
    // Reading the pipe costs time, so the pipe is checked once a game.
    const bool looks = std::exchange(game_last_checked_, games_begun_) != games_begun_;
    if (const auto stray = looks ? child_->unread_output() : child_->buffered_output();
        !stray.empty()) {
        fail(fmt::format(
            "had already written {}; write one line for each question, and notes to stderr",
            shown(stray)));
    }
    check(child_->write(unsent_, deadline));
    unsent_.clear();
}

void Conversation::check(Status status) {
    if (status == Status::kOk) return;
    const std::string written(child_->unread_output());
    if (status == Status::kOverflow) fail("flooded its output, starting with " + shown(written));

    const std::string unended =
        written.empty() ? "" : fmt::format(" after writing {} with no line end", shown(written));
    const bool is_closed = status == Status::kClosed;
    if (const auto end = child_->how_it_ended(Clock::now() + (is_closed ? 1s : 0s)))
        fail(*end + unended +
             (*end == "exited with code 0"
                  ? "; it must answer until its stdin closes, as serve() does"
                  : ""));
    if (is_closed) fail("closed its stdout" + unended);
    fail(fmt::format("{} for {:g} s{}; {}, or raise --program-timeout",
                     question_.empty() ? "read nothing" : "was silent", timeout_seconds_, unended,
                     question_.empty() ? "read every line" : "flush each answer"));
}

void Conversation::fail(std::string_view what_it_did) {
    const std::string asked = question_.empty() ? "" : fmt::format("asked \"{}\", ", question_);
    const std::string message =
        fmt::format("{}, game {}: {}it {}", who_, game_, asked, what_it_did);
    child_.reset();
    throw ProgramError(message);
}

std::optional<unsigned> whole_number(const Json& value) {
    if (!value.is_number()) return std::nullopt;
    const auto number = value.get<double>();
    if (number < 0 || number > 1e9 || number != std::floor(number)) return std::nullopt;
    return static_cast<unsigned>(number);
}

}  // namespace cardlab::programs
