#include "games/flip/fit/samples.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace cardlab::flip {
namespace {

std::vector<Sample> samples_by(std::span<const PlayedSeat> seats, std::string RealGame::Seat::*name,
                               bool ignores_case) {
    std::vector<Sample> samples;
    std::map<std::string, std::size_t> index_of_name;
    for (const PlayedSeat& seat : seats) {
        const std::string& own = seat.who().*name;
        const auto [entry, is_new] =
            index_of_name.try_emplace(ignores_case ? lowercase(own) : own, samples.size());
        if (is_new) samples.push_back({own.empty() ? "all" : own, {}});
        samples[entry->second].seats.push_back(seat);
    }
    return samples;
}

}  // namespace

std::vector<Sample> samples_by_player(std::span<const PlayedSeat> seats) {
    std::vector<Sample> samples = samples_by(seats, &RealGame::Seat::player, false);
    std::ranges::sort(samples, natural_less, &Sample::name);
    return samples;
}

std::vector<Sample> samples_by_group(std::span<const PlayedSeat> seats) {
    return samples_by(seats, &RealGame::Seat::group, true);
}

}  // namespace cardlab::flip
