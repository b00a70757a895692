// Every conclusion is drawn here, once. The terminal prints these sentences, result.json holds
// them, and the page and the Python package show them from there.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace cardlab::results {

struct BalanceSummary;
struct ResultSummary;
struct Tournament;

// A sentence, with users' text as it was typed.
struct Conclusion {
    enum class Tone : std::uint8_t { kNeutral, kGood, kBad };

    std::string text;
    // The bytes of the text that a terminal may color.
    std::size_t highlight_start = 0;
    std::size_t highlight_size = 0;
    Tone tone = Tone::kNeutral;
};

inline Conclusion highlighted(const std::string& before, const std::string& highlight,
                              const std::string& after,
                              Conclusion::Tone tone = Conclusion::Tone::kNeutral) {
    return {before + highlight + after, before.size(), highlight.size(), tone};
}

Conclusion conclude_game(const ResultSummary& result);
// Only for a result whose standings have a seat effect.
std::string conclude_seats(const ResultSummary& result);
Conclusion conclude_game_sweep(std::span<const ResultSummary> series);
Conclusion conclude_tournament(const Tournament& tournament);
Conclusion conclude_balance(const BalanceSummary& summary);

Conclusion conclude_audit(const ResultSummary& result);
Conclusion conclude_audit_sweep(std::span<const ResultSummary> series);
// One sentence for each test that rejected fairness, strongest first.
std::vector<std::string> audit_findings(const ResultSummary& result);
// How large the bias is, or how large a bias the sample could have missed.
std::vector<std::string> audit_effect_sizes(const ResultSummary& result);

}  // namespace cardlab::results
