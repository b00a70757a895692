#pragma once

#include <string>
#include <vector>

#include "support/runs.hpp"

namespace cardlab::uno {

// The tables that are most likely to go wrong, and then random ones. Smart players get `smart`.
inline std::vector<std::string> lane_tables(std::size_t count, std::uint64_t seed,
                                            const std::string& smart = "") {
    const std::string keys = ",strategy=smart" + smart;
    std::vector<std::string> tables = {
        "player=decay:copies=10" + keys + " rules=official:hand=10",
        "player=power:exponent=0.1" + keys + " player=none:strategy=random rules=house:hand=51",
        "player=decay:half_life=150,copies=2" + keys +
            " rules=house:hand=40,stack=any max_turns=508",
        "player=perfect:hand=1" + keys + " player=none:hand=102" + keys,
        "player=none:strategy=random,copies=3 rules=house:target=200 max_turns=254",
        "player=perfect:copies=2" + keys + " rules=official:hand=1,target=60 max_turns=9"};
    Rng rng(seed, 0, Stream::kPlay);
    const auto one_of = [&](const std::vector<std::string>& choices) {
        return choices[rng.below(choices.size())];
    };
    while (tables.size() < count) {
        std::string table =
            fmt::format("seed={} rules=official:hand={}", tables.size(), 1 + rng.below(9));
        table += one_of({"", "", "", ",target=120"});
        if (tables.size() % 2 == 0) {
            table += one_of({"", ",stack=same", ",stack=any"});
            for (const char* rule : {",draw=until", ",seven_zero=on", ",jump_in=on"})
                table += one_of({"", rule});
        }
        for (unsigned seat = 2 + rng.below(rng.below(3) == 0 ? 9 : 3); seat > 0; --seat) {
            table += " player=" + one_of({"perfect:name=p", "none:name=n", "decay:half_life=2",
                                          "decay:half_life=60", "power:exponent=0.5",
                                          "random:p=0.5", "random:p=0.8"});
            table += one_of({keys, keys, keys, ",strategy=random", ",strategy=color-first"});
            table += one_of({"", "", "", "", ",hand=3"});
        }
        table += one_of({"", "", " seating=fixed", " seating=rotate"});
        table += one_of({"", "", "", " max_turns=30"});
        table += one_of({"", " measures=on"});
        tables.push_back(table);
    }
    return tables;
}

inline const games::Setup& setup_of(const plan::Plan& plan) {
    return std::get<games::Setup>(*plan.jobs[0]);
}

}  // namespace cardlab::uno
