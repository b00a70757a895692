#include "results/result.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/fields.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"

namespace cardlab::results {

void Work::add(const Work& other) {
    done.add(other.done);
    for (const auto& [stream, ranges] : other.streams) streams[stream].add(ranges);
    std::visit([&]<class T>(T& sum) { add_to(sum, std::get<T>(other.tally)); }, tally);
}

void Work::add_played(const Work& played, unsigned stream) {
    add(played);
    if (!played.done.empty()) streams[stream].add(played.done);
}

bool Balance::has_trial(const Result& result) const {
    return result.sweep.size() == sweep.size() + 1 && result.series == series && result.is_game() &&
           std::equal(sweep.begin(), sweep.end(), result.sweep.begin());
}

std::vector<unsigned> RunState::streams() const {
    std::set<unsigned> streams;
    for (const Result& result : results) {
        for (const auto& part : result.work.streams) streams.insert(part.first);
    }
    if (streams.empty()) return {stream};
    return {streams.begin(), streams.end()};
}

std::string_view Result::kind() const {
    if (is_game()) return game().type->about().name;
    return shuffles().log ? "audit" : "shuffle";
}

Tally empty_tally(const Result& result) {
    if (!result.is_game()) return bias::Tally(result.shuffles().design);
    if (result.is_exact()) return {};
    return result.game().empty_tally();
}

std::uint64_t tally_bytes(const Result& result) {
    constexpr std::uint64_t kTypicalHistograms = 32 << 10;
    return result.is_game() ? kTypicalHistograms : bias::tally_bytes(result.shuffles().design);
}

Shard Shard::parse(std::string_view text) {
    constexpr std::uint64_t kMostParts = 1'000'000;
    const std::vector<std::string_view> halves = split(text, '/');
    const std::uint64_t part = read_count(halves.front()).value_or(0);
    const std::uint64_t of = read_count(halves.back()).value_or(0);
    if (halves.size() != 2 || part == 0 || part > of || of > kMostParts) {
        throw InputError("expected I/N, with I from 1 to N and N at most {}", grouped(kMostParts));
    }
    return of == 1 ? Shard() : Shard{part, of};
}

}  // namespace cardlab::results
