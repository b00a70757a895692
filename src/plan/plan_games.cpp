#include <algorithm>
#include <set>

#include "base/numbers.hpp"
#include "plan/planners.hpp"

namespace cardlab::plan {
namespace {

constexpr std::size_t kMaxEntrants = 64;

// An experiment file must be safe to open, so it may run a program only with --allow-programs. The
// same holds for a player from the command line whose {VAR} was filled in, since the file can name
// a program through that variable.
void check_may_run(const Request& request, const RawSetting& player) {
    const bool was_typed =
        request.origin.empty() || (player.origin == "--player" && player.text == player.as_typed);
    if (was_typed || request.on("allow_programs")) return;
    throw InputError("{}: this runs a program; if you trust it, pass --allow-programs",
                     player.where());
}

// Reads the players, expanding `copies` and making every name unique.
std::vector<games::Player> read_entrants(const Request& request) {
    std::vector<games::Player> entrants;
    std::set<std::string> names;
    for (const RawSetting& given : request.all("player")) {
        games::Player player = with_context(given.where(), [&] {
            return games::parse_player(*request.game(), given.text, given.files);
        });
        if (player.runs_programs()) check_may_run(request, given);
        const std::string base = player.config.name.empty() ? given.as_typed : player.config.name;
        for (unsigned copy = 0; copy < player.copies; ++copy) {
            player.config.name = claim_name(base, names);
            entrants.push_back(player);
        }
        if (entrants.size() > kMaxEntrants) break;
    }
    return entrants;
}

void check_table_size(const Request& request, std::size_t players) {
    const games::GameAbout& game = request.game()->about();
    const bool round_robin = request.on("round_robin");
    const std::size_t fewest = round_robin ? 2 : game.fewest_players;
    const std::size_t most = round_robin ? kMaxEntrants : game.most_players;
    if (round_robin && (game.fewest_players > 2 || game.most_players < 2)) {
        throw InputError("{}: {} is not played by two", request.one("round_robin").origin,
                         game.name);
    }
    if (players < fewest || players > most) {
        throw InputError("{}: {} takes {} to {} players, not {}", request.one("player").origin,
                         round_robin ? "a round robin" : game.name, fewest, most,
                         players > kMaxEntrants ? "more" : std::to_string(players));
    }
}

// The players at each table, by their place in the list.
std::vector<std::vector<std::size_t>> tables_for(std::size_t players, bool round_robin) {
    std::vector<std::vector<std::size_t>> tables(round_robin ? 0 : 1);
    for (std::size_t a = 0; a < players; ++a) {
        if (!round_robin) tables[0].push_back(a);
        for (std::size_t b = a + 1; round_robin && b < players; ++b) tables.push_back({a, b});
    }
    return tables;
}

// Each pairing gets its own seed, because the ratings assume independent pairings. Adding an
// entrant at the end leaves the other seeds unchanged.
std::uint64_t pairing_seed(std::uint64_t seed, std::uint64_t first, std::uint64_t second) {
    constexpr std::uint64_t kStride =
        0x9e3779b97f4a7c15;  // far from the seeds that users pick next
    return seed + kStride * (second * (second - 1) / 2 + first);
}

void refuse_sampling_settings(const Request& request) {
    for (const auto& [name, values] : request.raw) {
        if (request.find(name)->is(Setting::kSamplingOnly) && !values.back().shared) {
            request.exclude(name, "exact");
        }
    }
}

// The complete setup except for its players.
games::Setup empty_table(const Request& request, Decks& decks) {
    const games::GameType& game = *request.game();
    const std::shared_ptr<const Deck> deck = decks.of(request);
    games::Config config = {&game, request.turns_on("exact")};
    config.rules = request.parse("rules", [&](std::string_view text, const InputFiles& files) {
        return game.parse_rules(text, files);
    });
    if (config.exact) {
        refuse_sampling_settings(request);
    } else {
        request.exclude("decide", "precision");
        if (request.has("precision")) config.precision = request.real("precision");
        if (request.has("decide")) config.decision_margin = request.real("decide");
        config.games =
            config.stops_early() && !request.has("games") ? kMaxCount : request.count("games");
        config.seed = request.count("seed");
        config.max_turns = request.has("max_turns")
                               ? static_cast<memory::Turn>(request.count("max_turns"))
                               : game.default_max_turns(*deck);
        config.confidence = request.real("confidence");
    }
    config.seating = games::seating_named(request.text("seating"));
    for (const Setting& setting : request.settings()) {
        if (setting.is(Setting::kRecorded))
            config.settings.add(setting.key.name, request.value(setting.key.name));
    }
    // A bad value is refused even where the game has no use for it.
    for (const Setting& setting : game.about().settings) request.value(setting.key.name);
    games::Setup setup = {config, deck,
                          request.parse("shuffle", shuffle::Shuffler::parse_for_game)};
    setup.program_timeout = request.real("program_timeout");
    return setup;
}

// Rounds the number of games to whole blocks of duplicate deals. Returns a warning, or "".
std::string round_to_blocks(games::Config& config) {
    const std::uint64_t asked = config.games;
    const unsigned block = config.block_size();
    config.games = std::min(asked + block - 1, kMaxCount) / block * block;
    if (config.games == asked || (config.stops_early() && asked == kMaxCount)) return "";
    return fmt::format("playing {} instead of {}, to make whole blocks of {} duplicate deals",
                       counted(config.games, "game"), grouped(asked), block);
}

void check_playable(const Request& request, const games::Setup& setup) {
    const games::GameType& game = setup.type();
    if (setup.config.decision_margin && setup.config.seats() < 2)
        throw InputError("{} takes two players or more", request.one("decide").origin);
    with_context(request.one("player").origin, [&] { game.check_players(setup); });
    with_context(request.one("rules").where(), [&] { game.check_rules(setup); });
    if (setup.config.exact)
        with_context(request.one("exact").origin, [&] { game.check_solvable(setup); });
}

}  // namespace

std::vector<Planned> plan_games(const Request& request, Decks& decks) {
    const std::vector<games::Player> entrants = read_entrants(request);
    check_table_size(request, entrants.size());
    const games::Setup empty = empty_table(request, decks);
    const bool round_robin = request.on("round_robin");

    std::vector<Planned> planned;
    for (const std::vector<std::size_t>& table : tables_for(entrants.size(), round_robin)) {
        games::Setup setup = empty;
        for (const std::size_t at : table) setup.add(entrants[at]);
        games::Config& config = setup.config;
        std::string pairing;
        if (round_robin) {
            pairing = fmt::format("{} vs {}", config.players[0].name, config.players[1].name);
            const std::uint64_t seed = pairing_seed(config.seed, table[0], table[1]);
            if (!config.exact && seed != config.seed) config.pairing_seed = seed;
        }
        const std::string note = round_to_blocks(config);
        check_playable(request, setup);
        planned.push_back({setup, config, pairing, note});
    }
    return planned;
}

std::size_t count_games_jobs(const Request& request) {
    if (!request.on("round_robin")) return 1;
    const std::size_t players = read_entrants(request).size();
    return players * (players - 1) / 2;
}

}  // namespace cardlab::plan
