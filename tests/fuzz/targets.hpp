// What the fuzzers feed. Any input may be refused, but none may crash or throw anything else. The
// unit tests run the inputs that once did.
#pragma once

#include <string>
#include <string_view>

#include "base/unicode.hpp"
#include "bias/summary.hpp"
#include "cards/deck_file.hpp"
#include "games/flip/fit/evidence.hpp"
#include "games/flip/fit/real_games.hpp"
#include "games/game_type.hpp"
#include "games/uno/weights.hpp"
#include "logs/log_tally.hpp"
#include "memory/curve_table.hpp"

namespace cardlab::fuzz {

template <class Action>
bool is_accepted(Action action) {
    try {
        action();
        return true;
    } catch (const InputError&) {
        return false;
    }
}

// The first two bytes choose the options.
inline bool feed_log(std::string_view input) {
    if (input.size() < 2) return false;
    const auto more = static_cast<unsigned char>(input[1]);
    const auto flags = static_cast<unsigned char>(input[0]);
    logs::LogOptions options;
    if ((flags & 3) == 1) options.cards = 6;
    if ((flags & 3) == 2) {
        options.deck = std::make_shared<Deck>("test", std::vector<std::string>{"1", "1", "2", "a"});
    }
    if ((flags & 3) == 3) options.cards = 52;
    if ((flags & 4) != 0) options.first = 2;
    if ((flags & 8) != 0) options.skip_rows = 1;
    if ((flags & 16) != 0) {
        options.columns = logs::Columns{1, (flags & 64) != 0 ? 4 : logs::Columns::kToTheEnd};
    }
    if ((flags & 32) != 0) options.delimiter = ' ';
    options.layout = static_cast<logs::LayoutKind>(more % 8 % 6);
    if ((more & 8) != 0) options.rows = logs::Rows{3, 9};
    if ((more & 16) != 0 && !options.first) options.hands = 2;
    if ((more & 32) != 0 && !options.columns)
        options.column_list = (more & 64) != 0 ? "a-c,4" : "1+2,3";
    if (more % 8 > 5) options.match = more % 8 == 6 ? "(.*)" : R"((\w+)? \[(.*)\])";
    if ((flags & 131) == 128) options.cards = 1100;
    const std::vector<logs::LogFile> files((more & 128) != 0 ? 2 : 1,
                                           {"log", [&] { return memory_bytes(input.substr(2)); }});
    return is_accepted([&] {
        logs::Log log(files, options, [](const std::string&) {});
        const logs::CardFormat& format = log.format();
        bias::Design design = {
            format.deck->labels(), format.deck->copies(), format.places(), false, {}};
        design.hands = format.hands;
        // The tests take far longer than the reading, so most inputs get only one.
        design.tests =
            bias::TestSet::parse(input.size() % 16 == 0 ? "all" : "parity", design.as_log());
        bias::summarize(design,
                        logs::tally_log(log, design, 1, [](std::uint64_t) { return true; }));
    });
}

// Returns how many parsers took it.
inline int feed_spec(std::string_view input) {
    const InputFile file = {"test", "", std::make_shared<const std::string>(input),
                            [](const std::string&) {}};
    int accepted = is_accepted([&] { Deck("test", read_deck_file(file)); }) +
                   is_accepted([&] { memory::CurveTable(file).at(3); }) +
                   is_accepted([&] { uno::read_weights(file); });
    is_accepted([&] {
        const flip::LogOptions options = {
            .pairs = input.size() % 2 == 0 ? std::optional(4U) : std::nullopt,
            .skips_bad_games = input.size() % 3 == 0};
        flip::gather_evidence(flip::played_seats(flip::read_real_games({&file, 1}, options).games));
    });
    // A spec that names a file would open it.
    const std::string lower = lowercase(input);
    if (contains(lower, "file") || contains(lower, "weights")) return accepted;
    const InputFiles files;
    for (const games::GameType* game : games::game_types()) {
        accepted += is_accepted([&] { games::parse_player(*game, input, files); }) +
                    is_accepted([&] { game->parse_rules(input, files); });
    }
    return accepted + is_accepted([&] { shuffle::Shuffler::parse(input, files); });
}

}  // namespace cardlab::fuzz
