#include <algorithm>
#include <map>

#include "base/unicode.hpp"
#include "commands/command.hpp"
#include "games/flip/fit/log_cells.hpp"
#include "games/flip/fit/player_fit.hpp"
#include "games/flip/fit/real_games.hpp"
#include "games/flip/fit/samples.hpp"
#include "games/flip/fit/study.hpp"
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

template <class Parse>
auto parse_each(const plan::Request& request, const char* key, Parse parse) {
    std::vector<decltype(parse(""))> parsed;
    for (const plan::RawSetting& given : request.all(key))
        parsed.push_back(with_context(given.where(), [&] { return parse(given.text); }));
    return parsed;
}

flip::LogOptions reading_options(const plan::Request& request) {
    flip::LogOptions options = {count_if_given(request, "pairs"), count_if_given(request, "width")};
    if (request.has("columns"))
        options.roles = parse_each(request, "columns", flip::ColumnRole::parse)[0];
    options.watch = parse_each(request, "watch", flip::RowTest::parse);
    options.skip = parse_each(request, "skip", flip::RowTest::parse);
    if (request.has("by")) options.group_column = request.text("by");
    options.skips_bad_games = request.on("skip_bad_games");
    return options;
}

std::vector<flip::Sample> players_to_fit(std::span<const flip::PlayedSeat> seats,
                                         const plan::Request& request) {
    std::vector<flip::Sample> players = flip::samples_by_player(seats);
    if (!request.has("player")) return players;
    const std::string wanted = flip::as_name(request.text("player"));
    auto found = std::ranges::find(players, wanted, &flip::Sample::name);
    if (found == players.end())
        found = std::ranges::find_if(
            players, [&](const flip::Sample& each) { return same_name(each.name, wanted); });
    if (found != players.end()) return {*found};
    std::vector<std::string> names;
    for (const flip::Sample& player : players) names.push_back(player.name);
    throw InputError("--player: {}", unknown_name("player", wanted, names));
}

// Null unless every game has the same width.
Json common_width(const std::vector<flip::RealGame>& games) {
    const auto is_same = [&](const flip::RealGame& game) {
        return game.width && game.width == games[0].width;
    };
    return std::ranges::all_of(games, is_same) ? Json(*games[0].width) : Json();
}

std::vector<InputFile> open_logs(const Call& call) {
    std::vector<InputFile> files;
    std::map<std::string, std::string> name_by_hash;
    for (const std::string& name : call.operands) {
        const InputFile& file = files.emplace_back(call.context.files.open(name, kLargestLog));
        if (const auto [earlier, is_new] = name_by_hash.try_emplace(file.hash, name); !is_new)
            throw InputError("{} is the same as {}, and would count twice", name, earlier->second);
    }
    return files;
}

Json config_of(const std::vector<InputFile>& files, const std::vector<flip::RealGame>& games,
               const plan::Request& request) {
    Json config = {{"logs", Json::array()},
                   {"pairs", request.has("pairs") ? Json(request.count("pairs")) : Json()},
                   {"width", common_width(games)},
                   {"confidence", request.real("confidence")}};
    for (const InputFile& file : files)
        config["logs"].push_back({{"name", file.name}, {"hash", file.hash}});
    for (const char* key : {"columns", "watch", "skip"}) {
        for (const plan::RawSetting& given : request.all(key)) config[key].push_back(given.text);
    }
    if (request.has("by")) config["by"] = request.text("by");
    if (request.on("skip_bad_games")) config["skip_bad_games"] = true;
    return config;
}

std::vector<flip::FitModel> models_to_fit(const std::vector<flip::RealGame>& games,
                                          const plan::Request& request) {
    const bool has_width = std::ranges::any_of(
        games, [](const flip::RealGame& game) { return game.width.has_value(); });
    return with_context("--models", [&] {
        return flip::parse_fit_models(request.has("models") ? request.text("models") : "",
                                      has_width);
    });
}

// Empty if the user stopped the work.
std::optional<std::vector<flip::PlayerFit>> fit_samples(const std::vector<flip::Sample>& samples,
                                                        const std::vector<flip::FitModel>& models,
                                                        const plan::Request& request) {
    const double confidence = request.real("confidence");
    std::vector<flip::Evidence> evidence;
    for (const flip::Sample& sample : samples)
        evidence.push_back(flip::gather_evidence(sample.seats));

    std::vector fitted(samples.size(), std::vector<flip::FittedModel>(models.size()));
    const auto fit_one = [&](std::size_t task, const games::Poll& poll) {
        // The last models take longest, so they start first.
        const std::size_t sample = task / models.size();
        const std::size_t model = models.size() - 1 - task % models.size();
        fitted[sample][model] = flip::fit_model(evidence[sample], models[model], confidence, poll);
    };
    if (!run::LongWork(request, "step").run_tasks(samples.size() * models.size(), fit_one))
        return std::nullopt;

    std::vector<flip::PlayerFit> fits;
    for (std::size_t at = 0; at < samples.size(); ++at)
        fits.push_back(flip::summarize_fit(samples[at].name, evidence[at], fitted[at], confidence));
    return fits;
}

int run_fit(const Call& call) {
    if (call.operands.empty())
        throw InputError("fit needs a log of play, as \"cardlab play flip --log FILE\" writes one");
    const plan::Request& request = call.request;
    for (const char* setting : {"group", "by"}) request.exclude(setting, "player");
    const bool is_study = request.on("group") || request.has("by");
    run::Destination destination(request, report::fit_csv_files());
    const flip::LogOptions options = reading_options(request);
    const std::vector<InputFile> files = open_logs(call);
    const auto [games, reading] = flip::read_real_games(files, options);
    const std::vector<flip::PlayedSeat> seats = flip::played_seats(games);
    if (seats.empty()) throw InputError("--watch leaves no turn to fit");
    const std::vector<flip::FitModel> models = models_to_fit(games, request);
    const std::vector<flip::Sample> samples =
        is_study ? flip::samples_by_group(seats) : players_to_fit(seats, request);
    if (is_study) flip::check_study(samples, models);
    for (const std::string& sentence : reading)
        terminal::status_sink(request.on("quiet"))(printable(sentence) + "\n");

    std::optional<std::vector<flip::PlayerFit>> fits = fit_samples(samples, models, request);
    std::optional<flip::Study> study;
    if (fits && is_study) {
        study = flip::fit_study(samples, *fits, request.real("confidence"),
                                [&](std::size_t count, const auto& task) {
                                    return run::LongWork(request, "player").run_tasks(count, task);
                                });
        for (flip::PlayerFit& fit : *fits) fit.mark_as_pooled();
    }
    const Json config = config_of(files, games, request);
    if (fits && study.has_value() == is_study &&
        destination.deliver(report::report_of(*fits, study, config)))
        return terminal::kDone;
    terminal::print_status("Interrupted.\n");
    return terminal::done_or_interrupted();
}

}  // namespace

Command fit_command() {
    const plan::Settings own = {
        {Key::text("models", "",
                   "Of decay, power, random, actr and slots, with any +attention or +slip "
                   "(default: all five and decay+attention, and with a width each +slip too)"),
         "A,B"},
        {Key::text("player", "", "Fit only this player of the logs"), "NAME"},
        {switch_key("group", "Fit the population that the players come from")},
        {Key::text("by", "", "Do so for each value of a column, and compare each with the first"),
         "COLUMN"},
        {Key::text("columns", "",
                   "Name columns for roles, as player=who,turn=round; player=file makes each log a "
                   "person"),
         "ROLE=COLUMN"},
        {Key::text("watch", "",
                   "A turn with such a row, or with != any other, is seen but not scored"),
         "COLUMN=VALUE", Setting::kRepeated},
        {Key::text("skip", "", "Leave out each game with such a row, or with != any other"),
         "COLUMN=VALUE", Setting::kRepeated},
        {switch_key("skip_bad_games", "Leave out impossible games, and name each")},
        {Key::count("pairs", "", 1, kMaxCards / 2.0, "The size of games that are unfinished"), "N"},
        {Key::count("width", "", 1, kMaxCards, "Places to a row, if places are plain numbers"),
         "W"},
        {Key::level("confidence", "0.95", "The level of the intervals"), "C"},
    };
    return {
        .name = "fit",
        .summary = "Find the memory model that best explains logs of flip-pair",
        .examples = {"fit me.csv --out results/me",
                     "fit study/*.csv --models decay,power+attention --player Ann",
                     "fit study.csv --by condition --watch mover=robot"},
        .operands = "LOG...",
        .request = takes(plan::combined(
            {own, plan::shared_settings("encoding threads format out force progress quiet")})),
        .run = run_fit,
    };
}

}  // namespace cardlab::commands
