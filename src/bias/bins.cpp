#include "bias/bins.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace cardlab::bias {
namespace {

// The bins are few enough that three whole decks fill every cell.
constexpr unsigned kBinsOfBigDeck = 16;

Bins bins_of(const Design& design, unsigned things) {
    return {things, design.big() ? std::min(things, kBinsOfBigDeck) : things};
}

}  // namespace

Bins place_bins(const Design& design) {
    return design.hands > 0 ? Bins{design.places, design.hands} : bins_of(design, design.places);
}

Bins label_bins(const Design& design) {
    return bins_of(design, static_cast<unsigned>(design.labels.size()));
}

std::string place_bin_name(const Design& design, unsigned bin) {
    if (design.hands > 0) return fmt::format("in hand {}", bin + 1);
    const Bins bins = place_bins(design);
    const unsigned first = bins.first(bin);
    if (bins.size(bin) > 1)
        return fmt::format("at places {} to {}", first, bins.first(bin + 1) - 1);
    return first == 0 ? "on top" : fmt::format("at place {}", first);
}

std::string label_bin_name(const Design& design, unsigned bin) {
    const Bins bins = label_bins(design);
    const std::string& first = design.labels[bins.first(bin)];
    return bins.size(bin) == 1 ? first : first + " to " + design.labels[bins.first(bin + 1) - 1];
}

}  // namespace cardlab::bias
