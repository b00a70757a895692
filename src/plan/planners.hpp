// Turns a request, with its sweep variables filled in, into jobs.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "plan/request.hpp"
#include "results/job.hpp"
#include "results/result.hpp"

namespace cardlab::plan {

struct Planned {
    results::Job job;
    results::Config config;
    std::string pairing = {};  // "a vs b", in a round robin
    std::string note = {};
};

// Returns the first free name among `base`, "base #2", "base #3" and so on, and adds it to `taken`.
std::string claim_name(const std::string& base, std::set<std::string>& taken);

// Opens each deck once, however many results share it.
class Decks {
public:
    // The deck that the request chooses with `deck`, `pairs` or `cards`, or else its default deck.
    std::shared_ptr<const Deck> of(const Request& request);

private:
    std::map<std::string, std::shared_ptr<const Deck>> opened_;
};

// One job, or in a round robin one for every two players.
std::vector<Planned> plan_games(const Request& request, Decks& decks);
std::size_t count_games_jobs(const Request& request);

Planned plan_shuffle(const Request& request, Decks& decks);

// The test design, for both `shuffle` and `audit`. `places` is how many cards of each
// shuffle are observed.
bias::Design plan_design(const Request& request, const Deck& deck, unsigned places,
                         unsigned hands = 0);

}  // namespace cardlab::plan
