#include "games/flip/bot.hpp"

#include <algorithm>

#include "io/json.hpp"
#include "programs/json_text.hpp"

namespace cardlab::flip {

unsigned Bot::choose(const Situation& situation) {
    // The second question of a turn repeats the first, and adds to it.
    const std::optional<Situation::Shown>& first = situation.first;
    if (first) {
        programs::append(question_, R"(,"place":)", first->place, R"(,"card":)",
                         labels_[first->label]);
    } else {
        describe(situation);
    }

    const Json& answer = conversation().ask(first ? "second" : "first", question_);
    const std::optional<unsigned> place = programs::whole_number(member_of(answer, "place"));
    if (!place) conversation().reject(R"(but "place" must be one of the numbers in "places")");
    if (!std::ranges::binary_search(situation.places, *place))
        conversation().reject(fmt::format("but no card lies at place {}", *place));
    if (first && *place == first->place)
        conversation().reject("but that card is already turned up");
    return *place;
}

void Bot::describe(const Situation& situation) {
    while (labels_.size() < situation.deck.labels().size())
        labels_.push_back(Json(situation.deck.labels()[labels_.size()]).dump());

    question_ = fmt::format(R"("turn":{},"places":)", situation.turn);
    programs::append_numbers(question_, situation.places);
    question_ += R"(,"recalled":)";
    {
        programs::JsonList recalled(question_);
        for (const auto [place, label] : situation.recalled)
            programs::append(recalled.next(), "[", place, ",", labels_[label], "]");
    }
    question_ += R"(,"scores":)";
    programs::append_numbers(question_, situation.scores);
}

}  // namespace cardlab::flip
