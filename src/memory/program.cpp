#include "memory/models/program.hpp"

#include "io/json.hpp"
#include "programs/json_text.hpp"

namespace cardlab::memory {

// Clears the state when a new game has begun. The drops from Mind::reset depend on which game the
// thread played last, so they are not sent to the program.
void Program::forget_last_game() {
    if (std::exchange(game_, conversation_->games_begun()) == conversation_->games_begun()) return;
    status_.clear();
    events_.clear();
}

void Program::sight(Fact fact, Turn now) {
    forget_last_game();
    if (fact >= status_.size()) status_.resize(fact + 1);
    status_[fact] = Status::kSighted;
    programs::append(events_, R"(,["sight",)", fact, ",", now, "]");
}

void Program::drop(Fact fact) {
    forget_last_game();
    if (fact >= status_.size()) return;
    status_[fact] = Status::kAbsent;
    programs::append(events_, R"(,["drop",)", fact, "]");
}

void Program::recall(Facts& facts, Turn now, Rng& /*rng*/) {
    forget_last_game();
    question_ = fmt::format(R"("turn":{},"events":[{}],"held":)", now,
                            std::string_view(events_).substr(events_.empty() ? 0 : 1));
    events_.clear();
    std::string kinds_text = R"(,"kinds":)";
    {
        programs::JsonList held(question_);
        programs::JsonList kinds(kinds_text);
        facts.keep_if([&](Fact fact) {
            held.add(fact);
            programs::append(kinds.next(), "\"", kind_of_(fact), "\"");
            status_.at(fact) = Status::kOffered;
            return true;
        });
    }
    question_ += kinds_text;
    read_answer(conversation_->ask("recall", question_));
    facts.keep_if([&](Fact fact) {
        return std::exchange(status_[fact], Status::kSighted) == Status::kRecalled;
    });
}

void Program::read_answer(const Json& answer) {
    const Json& recalled = member_of(answer, "recalled");
    if (!recalled.is_array()) conversation_->reject(R"(which has no list "recalled")");
    for (const Json& element : recalled) {
        const std::optional<Fact> fact = programs::whole_number(element);
        if (!fact) conversation_->reject("but a fact is a whole number");
        if (*fact >= status_.size() || status_[*fact] < Status::kOffered)
            conversation_->reject(fmt::format("but it does not hold fact {}", *fact));
        status_[*fact] = Status::kRecalled;
    }
}

}  // namespace cardlab::memory
