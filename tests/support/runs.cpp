#include "support/runs.hpp"

#include "exec/runner.hpp"
#include "games/settings.hpp"
#include "report/json.hpp"

namespace cardlab::support {

namespace {

plan::Request request_of(std::string_view kind, std::string_view settings) {
    plan::Request request = kind == "shuffle" ? plan::Request::for_shuffles()
                                              : plan::Request::for_game(*games::find_game(kind));
    for (const std::string_view word : split(settings, ' ')) {
        const std::string name(word.substr(0, word.find('=')));
        request.raw[name].push_back(
            {std::string(word.substr(name.size() + 1)), name, InputFiles()});
    }
    return request;
}

}  // namespace

plan::Plan plan_of(std::string_view kind, std::string_view settings) {
    const plan::Request request = request_of(kind, settings);
    return plan::make_plan({&request, 1});
}

results::RunState played(std::string_view kind, std::string_view settings, unsigned threads,
                         results::Shard shard) {
    plan::Plan plan = plan_of(kind, settings);
    results::RunState run = {.shard = shard, .results = std::move(plan.results)};
    run.stream = request_of(kind, settings).small_count("stream");
    exec::play(plan.jobs, run, threads);
    return run;
}

games::Summary game_summary(std::string_view kind, std::string_view settings) {
    const results::RunState run = played(kind, settings);
    return *results::summarize(run).results[0].game();
}

bias::Summary shuffle_summary(std::string_view settings) {
    const results::RunState run = played("shuffle", settings);
    return *results::summarize(run).results[0].audit();
}

games::Setup empty_table(const games::GameType& game, const Deck& deck,
                         const shuffle::Shuffler& shuffler, std::string_view rules,
                         memory::Turn max_turns, std::uint64_t seed) {
    return {{.type = &game,
             .seed = seed,
             .max_turns = max_turns,
             .rules = game.parse_rules(rules, InputFiles()),
             .settings = Options({}, games::recorded_keys(game), InputFiles())},
            std::make_shared<Deck>(deck),
            shuffler};
}

void add_player(games::Setup& setup, std::string_view spec) {
    setup.add(games::parse_player(setup.type(), spec, InputFiles()));
}

std::string json_of(const results::RunState& run) {
    std::string text;
    report::write_json(results::summarize(run), [&](std::string_view piece) { text += piece; });
    return text;
}

}  // namespace cardlab::support
