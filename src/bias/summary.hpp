#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bias/evidence.hpp"
#include "bias/tally.hpp"

namespace cardlab::bias {

enum class Verdict : std::uint8_t { kNoBiasFound, kBiased, kBroken, kInconclusive };

std::string_view name_of(Verdict verdict);

struct TestResult {
    std::string_view name;
    Evidence evidence;
    std::optional<double> p = {};
    std::optional<double> log10_p = {};
    std::optional<double> p_holm = {};
    bool rejected = false;
    std::optional<std::string> finding = {};
};

struct Positions {
    std::vector<std::string> labels;
    // [place][label]. Where order means nothing, one row of totals.
    std::vector<std::vector<std::uint64_t>> counts;
    std::vector<double> expected;  // by label, at one place
    // The number of places that each row of counts adds up. Empty if every row is one place.
    std::vector<unsigned> places;
    // The root mean square of the cells' relative errors: its estimate, and the smallest value that
    // the test would detect with a power of 80%.
    std::optional<double> rms_bias;
    std::optional<double> detectable_bias;
    // Whether a test of the cells rejected. Otherwise rms_bias is mostly noise.
    bool bias_is_clear = false;
};

struct Summary {
    std::uint64_t shuffles = 0;  // valid shuffles only
    std::uint64_t invalid = 0;
    unsigned cards = 0;
    unsigned places = 0;
    double alpha = 0;
    std::uint64_t min_shuffles = 0;
    Verdict verdict = Verdict::kInconclusive;
    std::vector<TestResult> tests;
    // Indexes into `tests`, smallest p first: of the tests that ran, and of those that rejected.
    std::vector<std::size_t> by_strength;
    std::vector<std::size_t> rejections;
    std::optional<Positions> position;
    std::optional<double> exact_total_variation;
    std::optional<double> estimated_total_variation;
};

// `riffles` is the number of riffles if the shuffle consists of riffles alone, and otherwise 0.
Summary summarize(const Design& design, const Tally& tally, std::uint64_t riffles = 0);

// Appends to the strongest finding the known bug that the counts resemble, if any.
void diagnose(Summary& summary, const Design& design, const Tally& tally);

}  // namespace cardlab::bias
