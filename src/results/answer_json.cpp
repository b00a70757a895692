#include "results/answer_json.hpp"

#include <vector>

#include "io/json.hpp"
#include "results/work_json.hpp"

namespace cardlab::results {
namespace {

// Pointers to the summary's figures, in the order in which they are saved.
std::vector<stats::Real*> figures_in(games::Summary& summary) {
    std::vector<stats::Real*> figures = {&summary.draw_rate,       &summary.stalemate_rate,
                                         &summary.unfinished_rate, &summary.turns.mean,
                                         &summary.turns.sd,        &summary.minutes.mean};
    for (std::vector<games::PlayerSummary>* players : {&summary.players, &summary.seats}) {
        for (games::PlayerSummary& player : *players) {
            figures.insert(figures.end(), {&player.win_rate, &player.win_share});
            for (games::MeasureSummary& measure : player.measures)
                figures.insert(figures.end(), {&measure.mean, &measure.sd});
        }
    }
    return figures;
}

}  // namespace

Json save_answer(const Answer& answer) {
    if (!answer.figures) return nullptr;
    games::Summary summary = *answer.figures;
    Json figures = Json::array();
    for (const stats::Real* figure : figures_in(summary)) figures.push_back(or_null(*figure));
    return {{"figures", figures}, {"checksum", checksum(figures)}};
}

Answer load_answer(const Json& saved, unsigned seats) {
    if (!saved.is_object()) return {};
    const Json values = saved.value("figures", Json());
    games::Summary summary = games::unsolved(seats);
    const std::vector<stats::Real*> figures = figures_in(summary);
    if (values.size() != figures.size() || saved.value("checksum", Json()) != checksum(values))
        return {};
    for (std::size_t at = 0; at < figures.size(); ++at) {
        if (!values[at].is_null()) *figures[at] = values[at].get<double>();
    }
    summary.comparisons = games::compare_all(summary.players);
    return {summary};
}

}  // namespace cardlab::results
