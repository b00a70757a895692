#include <algorithm>
#include <set>

#include "commands/command.hpp"
#include "games/flip/fit/log_cells.hpp"
#include "games/flip/fit/player_fit.hpp"
#include "io/json.hpp"
#include "report/fit_report.hpp"
#include "run/destination.hpp"
#include "run/long_work.hpp"

namespace cardlab::commands {
namespace {

constexpr std::size_t kLargestLog = std::size_t{256} << 20;

std::optional<unsigned> count_if_given(const plan::Request& request, const char* key) {
    return request.has(key) ? std::optional(request.small_count(key)) : std::nullopt;
}

std::vector<std::string> players_to_fit(const std::vector<flip::RealGame>& games,
                                        const plan::Request& request) {
    std::vector<std::string> players;
    std::set<std::string> known;
    for (const flip::RealGame& game : games) {
        std::ranges::copy_if(game.players, std::back_inserter(players),
                             [&](const std::string& name) { return known.insert(name).second; });
    }
    std::ranges::sort(players, natural_less);
    if (!request.has("player")) return players;
    const std::string wanted = flip::as_player_name(request.text("player"));
    if (known.contains(wanted)) return {wanted};
    const auto alike = std::ranges::find_if(
        players, [&](const std::string& name) { return same_name(name, wanted); });
    if (alike == players.end())
        throw InputError("--player: {}", unknown_name("player", wanted, players));
    return {*alike};
}

// Null unless every game has the same width.
Json common_width(const std::vector<flip::RealGame>& games) {
    const auto is_same = [&](const flip::RealGame& game) {
        return game.width && game.width == games[0].width;
    };
    return std::ranges::all_of(games, is_same) ? Json(*games[0].width) : Json();
}

// Adds the name and hash of each log to `logs`.
std::vector<flip::RealGame> read_logs(const Call& call, const flip::BoardHints& hints, Json& logs) {
    std::vector<flip::RealGame> games;
    for (const std::string& name : call.operands) {
        const InputFile file = call.context.files.open(name, kLargestLog);
        for (const Json& earlier : logs) {
            if (earlier["hash"] == file.hash)
                throw InputError("{} is the same as {}, and would count twice", name,
                                 earlier["name"].get<std::string>());
        }
        logs.push_back({{"name", name}, {"hash", file.hash}});
        std::ranges::move(flip::read_real_games(file, hints), std::back_inserter(games));
    }
    return games;
}

// Empty if the user stopped the work.
std::optional<std::vector<flip::PlayerFit>> fit_players(const std::vector<flip::RealGame>& games,
                                                        const plan::Request& request) {
    const bool has_width = std::ranges::any_of(
        games, [](const flip::RealGame& game) { return game.width.has_value(); });
    const std::vector<flip::FitModel> models = with_context("--models", [&] {
        return flip::parse_fit_models(request.has("models") ? request.text("models") : "",
                                      has_width);
    });
    const std::vector<std::string> players = players_to_fit(games, request);
    const double confidence = request.real("confidence");
    std::vector<flip::Evidence> evidence;
    for (const std::string& player : players)
        evidence.push_back(flip::gather_evidence(games, player));

    std::vector fitted(players.size(), std::vector<flip::FittedModel>(models.size()));
    const auto fit_one = [&](std::size_t task, const games::Poll& poll) {
        // The last models take longest, so they start first.
        const std::size_t player = task / models.size();
        const std::size_t model = models.size() - 1 - task % models.size();
        fitted[player][model] = flip::fit_model(evidence[player], models[model], confidence, poll);
    };
    if (!run::LongWork(request, "step").run_tasks(players.size() * models.size(), fit_one))
        return std::nullopt;

    std::vector<flip::PlayerFit> fits;
    for (std::size_t at = 0; at < players.size(); ++at)
        fits.push_back(flip::summarize_fit(players[at], evidence[at], fitted[at], confidence));
    return fits;
}

int run_fit(const Call& call) {
    if (call.operands.empty())
        throw InputError("fit needs a log of play, as \"cardlab play flip --log FILE\" writes one");
    const plan::Request& request = call.request;
    run::Destination destination(request, report::fit_csv_files());
    const flip::BoardHints hints = {count_if_given(request, "pairs"),
                                    count_if_given(request, "width")};
    Json logs = Json::array();
    const std::vector<flip::RealGame> games = read_logs(call, hints, logs);
    const std::optional<std::vector<flip::PlayerFit>> fits = fit_players(games, request);
    const Json config = {{"logs", logs},
                         {"pairs", hints.pairs ? Json(*hints.pairs) : Json()},
                         {"width", common_width(games)},
                         {"confidence", request.real("confidence")}};
    if (fits && destination.deliver(report::report_of(*fits, config))) return terminal::kDone;
    terminal::print_status("Interrupted.\n");
    return terminal::done_or_interrupted();
}

}  // namespace

Command fit_command() {
    const plan::Settings own = {
        {Key::text("models", "",
                   "Of decay, power, random, actr and slots, with any +attention or +slip "
                   "(default: all five, and with a width each +slip too)"),
         "A,B"},
        {Key::text("player", "", "Fit only this player of the logs"), "NAME"},
        {Key::count("pairs", "", 1, kMaxCards / 2.0, "The size of games that are unfinished"), "N"},
        {Key::count("width", "", 1, kMaxCards, "Places to a row, if places are plain numbers"),
         "W"},
        {Key::level("confidence", "0.95", "The level of the intervals"), "C"},
    };
    return {
        .name = "fit",
        .summary = "Find the memory model that best explains logs of flip-pair",
        .examples = {"fit me.csv --out results/me",
                     "fit study/*.csv --models decay,power+attention --player Ann"},
        .operands = "LOG...",
        .request = takes(plan::combined(
            {own, plan::shared_settings("encoding threads format out force progress quiet")})),
        .run = run_fit,
    };
}

}  // namespace cardlab::commands
