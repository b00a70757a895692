#include "memory/byte_lifetimes.hpp"

#include <memory>

#include "kernel/block_rng.hpp"
#include "support/checks.hpp"

namespace cardlab::memory {
namespace {

// Of each lifetime: every pair of bytes is tried, and a bisection counts the luck that settles on
// it.
std::array<double, 256> chances_of(const ByteLifetimes& lifetimes) {
    using lanes::Bytes;
    std::array<double, 256> chances{};
    for (unsigned first = 0; first < 1 << 16; first += lanes::kLanes) {
        Bytes columns;
        for (unsigned lane = 0; lane < lanes::kLanes; ++lane)
            columns[lane] = static_cast<std::uint8_t>(first + lane);
        const Bytes drawn = lifetimes.draw_roughly(columns, Bytes(first >> 8));
        for (unsigned lane = 0; lane < lanes::kLanes; ++lane) chances[drawn[lane]] += 0x1p-16;
    }
    const double unsettled = std::exchange(chances[ByteLifetimes::kUnsettled], 0);
    CHECK(unsettled < 0.02);
    double shorter = 0;
    for (Turn lifetime = 0; lifetime <= ByteLifetimes::kLongest && unsettled > 0; ++lifetime) {
        std::uint64_t luck = 0;
        for (std::uint64_t step = std::uint64_t{1} << 63; step > 0; step /= 2)
            luck += lifetimes.settle(luck + step - 1) <= lifetime ? step : 0;
        const double as_short = static_cast<double>(luck) * 0x1p-64;
        chances[lifetime] += unsettled * (as_short - std::exchange(shorter, as_short));
    }
    return chances;
}

TEST_CASE("every unsettled draw of several blocks is settled, in the order of the lanes") {
    const ByteLifetimes lifetimes([](double age) { return 1 / std::sqrt(1 + age); });
    const auto bits = std::make_unique<lanes::BlockRng>();
    bits->restart(1, 0, Stream::kBlockPlay);
    Rng rng(2, 0, Stream::kPlay);
    Rng same = rng;
    int settled = 0;
    for (int trial = 0; trial < 100; ++trial) {
        std::array<lanes::BlockBytes, 4> drawn;
        const lanes::BlockBytes* luck = bits->take(2 * drawn.size());
        lifetimes.draw(luck, rng, std::span(drawn));
        for (const lanes::BlockBytes& block : drawn) {
            const lanes::BlockBytes rough = lanes::block_of([&](std::size_t part) {
                return lifetimes.draw_roughly(luck[0][part], luck[1][part]);
            });
            for (std::size_t lane = 0; lane < lanes::kBlockLanes; ++lane) {
                const bool is_unsettled = rough.lane(lane) == ByteLifetimes::kUnsettled;
                REQUIRE(block.lane(lane) ==
                        (is_unsettled ? lifetimes.settle(same.next()) : rough.lane(lane)));
                settled += static_cast<int>(is_unsettled);
            }
            luck += 2;
        }
    }
    CHECK(settled > 10);
}

TEST_CASE("lifetimes of one byte have their curve's chances to within 2^-48") {
    const std::vector<std::function<double(double)>> curves = {
        [](double age) { return std::exp2(-age / 0.4); },
        [](double age) { return std::exp2(-age / 10); },
        [](double age) { return std::exp2(-age / 1e9); },
        [](double age) { return 1 / std::sqrt(1 + age); },
        [](double age) { return age <= 7 ? 0.9 : 0; }};
    for (const auto& curve : curves) {
        const std::array<double, 256> chances = chances_of(ByteLifetimes(curve));
        double reaching = 0;
        for (Turn age = ByteLifetimes::kLongest; age > 0; --age) {
            reaching += chances[age];
            REQUIRE(std::abs(reaching - curve(age)) <= 0x1p-48);
        }
    }
}

}  // namespace
}  // namespace cardlab::memory
