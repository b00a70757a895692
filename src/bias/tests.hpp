#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bias/evidence.hpp"

namespace cardlab::bias {

struct Design;
struct Observed;

// One shuffle test. To add one, write its functions and a row in the file of its family.
struct Test {
    enum Scope : std::uint8_t {
        kWholeDecks,
        kAnyDeals,      // whole decks, or some cards of each in order
        kPartialDeals,  // some cards of each deck, in order or not
        kHands,         // partial deals, or whole decks that are dealt out as hands
        kSteps,         // the permutation from each row to the next
    };

    // The counts that a test needs. Counts that no chosen test needs are never made.
    enum Need : std::uint32_t {
        kPositions = 1 << 0,
        kSuccessors = 1 << 1,
        kBefore = 1 << 2,
        kRising = 1 << 3,
        kDescents = 1 << 4,
        kFixedPoints = 1 << 5,
        kCycles = 1 << 6,
        kOrders = 1 << 7,
        kRepeats = 1 << 8,
        kIdentities = 1 << 9,  // the copies of a label must be told apart
        kNeighbors = 1 << 10,
        kOverlap = 1 << 11,
        kInversions = 1 << 12,
        kEveryCell = 1 << 13,  // positions must be counted singly, not in bins
        kHandPairs = 1 << 14,
        kHandShapes = 1 << 15,
        kEqualDeals = 1 << 16,
        kCardSteps = 1 << 17,
    };

    // When `cardlab shuffle` runs the test. For `cardlab audit`, the test's scope decides.
    enum InShuffle : std::uint8_t { kByDefault, kWhenNamed, kNever };

    std::string_view name;
    std::string_view detects;
    Scope scope;
    unsigned needs;
    // Computes the statistic and its p-value. There is always at least one row.
    Evidence (*evaluate)(const Observed&);
    // Says in words where the fault lies, once the test has rejected.
    std::string (*explain)(const Observed&, const Evidence&);
    InShuffle in_shuffle = kByDefault;
    // Why the test cannot run on a design that is within its scope, if there can be such a reason.
    std::optional<std::string> (*obstacle)(const Design&) = nullptr;
};

std::vector<Test> position_tests();
std::vector<Test> pair_tests();
std::vector<Test> sum_tests();
std::vector<Test> deck_tests();
std::vector<Test> serial_tests();
std::vector<Test> neighbor_tests();
std::vector<Test> hand_tests();
std::vector<Test> clock_tests();
// The families above in the order listed, which is the order of reports.
std::span<const Test> all_tests();

// Where the rows come from, which decides the default tests.
enum class RowSource : std::uint8_t {
    kShuffleCommand,
    kLogOfDecks,
    kLogOfDecksInHands,
    kLogOfPartialDeals,
};

// The tests that a user chose, in the order of all_tests().
class TestSet {
public:
    // Reads names with commas between them. "all" stands for the default tests.
    static TestSet parse(std::string_view list, RowSource source);
    static TestSet from_names(const std::vector<std::string>& names);

    // Whether a run that was asked for these tests may go on with the `saved` ones. "all" agrees
    // with any saved tests, because its meaning grows with each release.
    bool can_resume_with(const TestSet& saved) const;

    auto begin() const { return tests_.begin(); }
    auto end() const { return tests_.end(); }
    bool has_any(Test::Scope scope) const;
    std::vector<std::string> names() const;

private:
    std::vector<const Test*> tests_;
    std::vector<const Test*> named_;  // the tests that were not merely implied by "all"
    bool includes_all_ = false;
};

}  // namespace cardlab::bias
