#include "plan/planners.hpp"

namespace cardlab::plan {

bias::Design plan_design(const Request& request, const Deck& deck, unsigned places,
                         unsigned hands) {
    const bool for_log = request.is_for(kAudit);
    bias::Design design;
    design.labels = deck.labels();
    design.copies = deck.copies();
    design.places = places;
    design.hands = hands;
    design.unordered = for_log && request.on("unordered");
    design.tests = request.parse("tests", [&](std::string_view list, const InputFiles&) {
        return bias::TestSet::parse(list,
                                    for_log ? design.as_log() : bias::RowSource::kShuffleCommand);
    });
    design.alpha = request.real("alpha");
    design.min_shuffles = request.count("min_shuffles");
    return design;
}

Planned plan_shuffle(const Request& request, Decks& decks) {
    const auto deck = decks.of(request);
    bias::Setup setup = {deck, request.parse("algorithm", shuffle::Shuffler::parse),
                         plan_design(request, *deck, deck->size()), request.count("seed")};
    bias::Config config = {request.count("shuffles"), setup.seed, deck->config(), setup.design,
                           setup.shuffler.config()};
    return {std::move(setup), std::move(config)};
}

}  // namespace cardlab::plan
