#include "bias/summary.hpp"
#include "io/json.hpp"
#include "results/work_json.hpp"
#include "support/checks.hpp"

namespace cardlab::bias {
namespace {

TEST_CASE("release 1's positions load even where no chosen test applies") {
    struct Audit {
        const char* tests;
        unsigned places;
        bool unordered;
    };
    for (const Audit& audit :
         {Audit{"frequency", 4, false}, Audit{"frequency,rising", 4, false},
          Audit{"position", 4, true}, Audit{"all", 4, true}, Audit{"position", 2, true}}) {
        INFO(std::string(audit.tests), " ", audit.places);
        const Design design = {
            {"a", "b", "c", "d"},
            {1, 1, 1, 1},
            audit.places,
            audit.unordered,
            TestSet::parse(audit.tests, audit.places < 4 ? RowSource::kLogOfPartialDeals
                                                         : RowSource::kLogOfDecks)};
        // Release 1 counted positions whenever `frequency` or `position` was chosen.
        Tally old(design);
        old.valid.rows = 4;
        old.valid.positions.assign(std::size_t{4} * audit.places, 1);
        const results::Work work = results::load_work(results::save_work({{}, old}), Tally(design));
        CHECK(summarize(design, std::get<Tally>(work.tally)).shuffles == 4);
    }
}

TEST_CASE("a table that a test needs must have its length") {
    const Design design = {
        {"a", "b"}, {1, 1}, 2, false, TestSet::parse("position", RowSource::kLogOfDecks)};
    for (const std::size_t cells : {0, 3, 5}) {
        Tally damaged(design);
        damaged.valid.positions.resize(cells);
        CHECK_SAYS(support::refusal([&] {
                       results::load_work(results::save_work({{}, damaged}), Tally(design));
                   }),
                   "wrong length");
    }
}

}  // namespace
}  // namespace cardlab::bias
