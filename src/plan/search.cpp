#include "plan/search.hpp"

#include <algorithm>
#include <cmath>

#include "base/hash.hpp"
#include "base/numbers.hpp"

namespace cardlab::plan {
namespace {

constexpr std::string_view kForm = "VAR=LOW:HIGH";
constexpr double kDefaultPrecision = 0.002;
constexpr std::uint64_t kGamesAtTheEnds = 1000;

std::pair<double, double> read_ends(std::string_view text) {
    std::vector<double> ends;
    for (const std::string_view part : split(text.substr(text.find('=') + 1), ':')) {
        const std::optional<std::uint64_t> count = read_count(trimmed(part));
        ends.push_back(count ? static_cast<double>(*count)
                             : read_real(trimmed(part)).value_or(NAN));
    }
    if (ends.size() == 2 && ends[0] < ends[1] && ends[0] > -1e14 && ends[1] < 1e14)
        return {ends[0], ends[1]};
    throw InputError("expected {}, two numbers with the lower one first", kForm);
}

// Whether the variable stands in a text option, such as a formula or a program's arguments. The win
// share may then jump, whereas it moves smoothly with numeric options.
bool differ_in_text(const games::Config& low, const games::Config& high) {
    const auto texts_of = [](const games::PlayerConfig& player) {
        std::vector<std::string> texts;
        for (const auto& [key, value] : player.options.values()) {
            if (const auto* const text = std::get_if<std::string>(&value)) texts.push_back(*text);
        }
        return texts;
    };
    return !std::ranges::equal(low.players, high.players, {}, texts_of, texts_of);
}

}  // namespace

bool is_balanced(const Request& request) {
    if (!request.has("balance")) {
        if (request.has("share") && !request.one("share").shared) {
            throw InputError("{} goes with --balance", request.one("share").origin);
        }
        return false;
    }
    const RawSetting given = request.one("balance");
    return with_context(given.where(), [&] {
        const std::string variable = variable_named(given.text, kForm);
        if (!uses(request, variable) && !given.shared)
            throw InputError("no setting holds {{{}}}", variable);
        return uses(request, variable);
    });
}

std::optional<Search> Search::of(const Request& request, const std::string& series,
                                 const SweepPoint& point, Decks& decks) {
    if (!is_balanced(request)) return std::nullopt;
    for (const char* setting : {"round_robin", "decide"}) request.exclude("balance", setting);
    Search search(request, point);
    results::Balance& balance = search.balance_;
    stats::CrossingGoal& goal = balance.goal;
    const RawSetting given = request.one("balance");
    balance.series = series;
    balance.variable = variable_named(given.text, kForm);
    for (const auto& [variable, value] : point) {
        if (variable == balance.variable)
            throw InputError("{}: {} is swept too", given.where(), variable);
        balance.sweep.emplace_back(variable, results::read_sweep_value(value));
    }
    std::tie(goal.low, goal.high) = with_context(
        given.where(), [&] { return read_ends(results::filled_in(given.text, balance.sweep)); });

    const Request at_low = at_point(request, search.point_of(goal.low));
    if (at_low.has("share")) balance.share = at_low.real("share");
    goal.precision = at_low.has("precision") ? at_low.real("precision") : kDefaultPrecision;
    goal.confidence = at_low.real("confidence");
    goal.most_games = at_low.has("games") ? at_low.count("games") : kMaxCount;
    // The request is planned unchanged here, so that --exact refuses the settings it cannot use.
    const auto config = std::get<games::Config>(plan_games(at_low, decks)[0].config);
    if (!config.exact) balance.seed = config.seed;
    if (config.seats() < 2) {
        throw InputError("{}: a balance takes two players or more", given.where());
    }
    const bool has_whole_ends =
        goal.low == std::floor(goal.low) && goal.high == std::floor(goal.high);
    goal.whole = has_whole_ends && !search.takes(goal.low + 0.5, decks);
    const Planned at_high = search.plan_trial({goal.high, 1}, decks);
    goal.may_jump = !goal.whole && differ_in_text(config, std::get<games::Config>(at_high.config));
    return search;
}

std::vector<stats::Attempt> Search::first_attempts() const {
    const std::uint64_t games = std::min(kGamesAtTheEnds, balance_.goal.most_games);
    return {{balance_.goal.low, games}, {balance_.goal.high, games}};
}

SweepPoint Search::point_of(double value) const {
    SweepPoint point = point_;
    point.emplace_back(balance_.variable, fmt::format("{}", value));
    return point;
}

Planned Search::plan_trial(stats::Attempt attempt, Decks& decks) const {
    const SweepPoint point = point_of(attempt.value);
    Request trial = at_point(request_, point);
    if (!trial.turns_on("exact")) {
        // Each value gets its own seed, because the crossing's interval assumes independent trials.
        const std::uint64_t seed = hash_word(hash_bytes(point.back().second), trial.count("seed"));
        trial.raw["seed"] = {{std::to_string(seed), "--seed", InputFiles()}};
        trial.raw["games"] = {{std::to_string(attempt.games), "--games", InputFiles()}};
        trial.raw.erase("precision");
    }
    Planned planned = std::move(plan_games(trial, decks)[0]);
    planned.note.clear();  // the note would be about a count that the user did not choose
    return planned;
}

bool Search::takes(double value, Decks& decks) const {
    try {
        plan_trial({value, 1}, decks);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace cardlab::plan
