#include <algorithm>

#include "base/unicode.hpp"
#include "report/text.hpp"

namespace cardlab::report {
namespace {

using results::signed_points;

Row contrast_cells(const results::Contrast::Player& player) {
    const auto& [difference, ci, p_holm] = player;
    constexpr double kLeastShown = 0.001;
    return {difference ? signed_points(*difference) : "-",
            ci ? fmt::format("{} to {}", signed_points(ci->low), signed_points(ci->high)) : "-",
            p_holm && *p_holm < kLeastShown ? fmt::format("< {}", kLeastShown)
                                            : significant(p_holm, 2)};
}

// A player whose difference mirrors the first player's gets no row.
Table contrasts_table(Results section) {
    const results::Result& first = *section[0].result;
    const bool has_pairings = !first.tournament.empty();
    const Columns leading = has_pairings ? Columns{left("Pairing")} : sweep_columns(first);
    return {leading + Columns{left("Player"), "Points", "Interval", "p"}, [=](const AddRow& add) {
                for (const results::ResultSummary& each : section) {
                    if (!each.contrast) continue;
                    const auto& players = each.contrast->players;
                    const std::size_t shown = each.contrast->is_mirrored ? 1 : players.size();
                    const Row cell =
                        has_pairings ? Row{each.result->series} : sweep_cells(*each.result);
                    for (std::size_t at = 0; at < shown; ++at)
                        add(cell + Row{fmt::format("P{}", at + 1)} + contrast_cells(players[at]));
                }
            }};
}

}  // namespace

std::string contrast_text(Results section) {
    const auto found = std::ranges::find_if(
        section, [](const results::ResultSummary& each) { return each.contrast.has_value(); });
    if (found == section.end()) return "";
    const games::Config& config = found->result->game();
    return fmt::format(
        "\nWin share less that at {}{}:\n{}\n", printable(config.baseline),
        config.exact ? ""
                     : fmt::format(", with {:g}% intervals, and p corrected for the number of rows",
                                   100 * config.confidence),
        as_text(contrasts_table(section)));
}

}  // namespace cardlab::report
