#include "commands/fit.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/json.hpp"
#include "report/fit_report.hpp"

namespace cardlab::flip {
namespace {

constexpr std::size_t kLargestLog = std::size_t{256} << 20;

std::optional<unsigned> count_if_given(const Options& options, const char* key) {
    return options.has(key) ? std::optional(options.small_count(key)) : std::nullopt;
}

std::vector<std::string> players_to_fit(const std::vector<RealGame>& games,
                                        const Options& options) {
    std::vector<std::string> players;
    std::set<std::string> known;
    for (const RealGame& game : games) {
        std::ranges::copy_if(game.players, std::back_inserter(players),
                             [&](const std::string& name) { return known.insert(name).second; });
    }
    std::ranges::sort(players, natural_less);
    if (!options.has("player")) return players;
    const std::string& wanted = options.text("player");
    if (known.contains(wanted)) return {wanted};
    const auto alike = std::ranges::find_if(
        players, [&](const std::string& name) { return same_name(name, wanted); });
    if (alike == players.end())
        throw InputError("--player: {}", unknown_name("player", wanted, players));
    return {*alike};
}

// Null unless every game has the same.
Json common_width(const std::vector<RealGame>& games) {
    const auto is_same = [&](const RealGame& game) {
        return game.width && game.width == games[0].width;
    };
    return std::ranges::all_of(games, is_same) ? Json(*games[0].width) : Json();
}

games::Report fit_logs(const games::CommandCall& call) {
    if (call.operands.empty())
        throw InputError("fit needs a log of play, as \"cardlab play flip --log FILE\" writes one");
    const Options& options = call.options;
    const BoardHints hints = {count_if_given(options, "pairs"), count_if_given(options, "width")};
    std::vector<RealGame> games;
    Json logs = Json::array();
    for (const std::string& name : call.operands) {
        const InputFile file = call.files.open(name, kLargestLog);
        for (const Json& earlier : logs) {
            if (earlier["hash"] == file.hash)
                throw InputError("{} is the same as {}, and would count twice", name,
                                 earlier["name"].get<std::string>());
        }
        logs.push_back({{"name", name}, {"hash", file.hash}});
        std::ranges::move(read_real_games(file, hints), std::back_inserter(games));
    }

    const bool has_width =
        std::ranges::any_of(games, [](const RealGame& game) { return game.width.has_value(); });
    const std::vector<FitModel> models = with_context("--models", [&] {
        return parse_fit_models(options.has("models") ? options.text("models") : "", has_width);
    });
    const std::vector<std::string> players = players_to_fit(games, options);
    const double confidence = options.real("confidence");
    std::vector<Evidence> evidence;
    for (const std::string& player : players) evidence.push_back(gather_evidence(games, player));

    std::vector<std::vector<FittedModel>> fitted(players.size(),
                                                 std::vector<FittedModel>(models.size()));
    call.for_each_task(
        players.size() * models.size(), [&](std::size_t task, const games::Poll& poll) {
            // The last models take longest, so they start first.
            const std::size_t player = task / models.size();
            const std::size_t model = models.size() - 1 - task % models.size();
            fitted[player][model] = fit_model(evidence[player], models[model], confidence, poll);
        });

    std::vector<PlayerFit> fits;
    for (std::size_t at = 0; at < players.size(); ++at)
        fits.push_back(summarize_fit(players[at], evidence[at], fitted[at], confidence));
    return report_fits(fits, {{"logs", logs},
                              {"pairs", hints.pairs ? Json(*hints.pairs) : Json()},
                              {"width", common_width(games)},
                              {"confidence", confidence}});
}

}  // namespace

games::GameCommand fit_command() {
    return {
        .name = "fit",
        .summary = "Find the memory model that best explains logs of flip-pair",
        .examples = {"fit me.csv --out results/me",
                     "fit study/*.csv --models decay,power+attention --player Ann"},
        .settings =
            {
                {Key::text("models", "",
                           "Of decay, power, random, actr and slots, with any +attention or +slip "
                           "(default: all five, and with a width each +slip too)"),
                 "A,B"},
                {Key::text("player", "", "Fit only this player of the logs"), "NAME"},
                {Key::count("pairs", "", 1, kMaxCards / 2.0,
                            "The size of games that are unfinished"),
                 "N"},
                {Key::count("width", "", 1, kMaxCards,
                            "Places to a row, if places are plain numbers"),
                 "W"},
                {Key::level("confidence", "0.95", "The level of the intervals"), "C"},
            },
        .report = fit_logs,
        .operands = " LOG...",
        .csv_files = {kFitFiles.begin(), kFitFiles.end()},
    };
}

}  // namespace cardlab::flip
