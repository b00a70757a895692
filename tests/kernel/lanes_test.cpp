#include "kernel/lanes.hpp"

#include <cstring>
#include <memory>

#include <Random123/threefry.h>

#include "kernel/block_rng.hpp"
#include "kernel/lane_rng.hpp"
#include "kernel/lane_words.hpp"
#include "kernel/long_table.hpp"
#include "support/checks.hpp"

namespace cardlab::lanes {
namespace {

using namespace support;

std::unique_ptr<BlockRng> block_rng(std::uint64_t seed) {
    auto rng = std::make_unique<BlockRng>();
    rng->restart(seed, 0, Stream::kBlockPlay);
    return rng;
}

struct PlainSfc64 {
    std::uint64_t a;
    std::uint64_t b;
    std::uint64_t c;
    std::uint64_t counter = 0;

    std::uint64_t next() {
        const std::uint64_t out = a + b + counter++;
        *this = {b ^ b >> 11, 9 * c, std::rotl(c, 24) + out, counter};
        return out;
    }
};

TEST_CASE("a block's random bytes are those of eight SFC64 generators") {
    PlainSfc64 as_in_numpy = {1, 2, 3};
    for (int skipped = 0; skipped < 99; ++skipped) as_in_numpy.next();
    CHECK(as_in_numpy.next() == 14363194790282128694U);

    Rng seeds(5, 0, Stream::kBlockPlay);
    std::array<PlainSfc64, 8> plain{};
    for (const auto word : {&PlainSfc64::a, &PlainSfc64::b, &PlainSfc64::c}) {
        for (PlainSfc64& generator : plain) generator.*word = seeds.next();
    }
    const auto rng = block_rng(5);
    for (int step = 0; step < 100; ++step) {
        std::array<std::uint64_t, 8> words{};
        std::memcpy(words.data(), rng->take(1)->data(), sizeof words);
        for (std::size_t at = 0; at < words.size(); ++at) REQUIRE(words[at] == plain[at].next());
    }
}

TEST_CASE("a bounded draw in lanes is the whole part of the bound times a fraction of 32 bits") {
    const auto rng = block_rng(6);
    const auto bounds = block_rng(7);
    int carried = 0;
    for (int draw = 0; draw < 2000; ++draw) {
        const BlockBytes bound = *bounds->take(1);
        // The second pair is what the draw takes next, if it needs more bits.
        const auto ahead = std::make_unique<BlockRng>(*rng);
        std::array<std::array<std::uint16_t, kBlockLanes>, 2> fractions{};
        std::memcpy(fractions.data(), ahead->take(4)->data(), sizeof fractions);
        const BlockBytes drawn = rng->below(bound);
        for (std::size_t lane = 0; lane < kBlockLanes; ++lane) {
            const std::size_t at = lane / 2 + lane % 2 * kBlockLanes / 2;
            const std::uint64_t first_bits = std::uint64_t{fractions[0][at]} << 16;
            REQUIRE(drawn.lane(lane) == (first_bits | fractions[1][at]) * bound.lane(lane) >> 32);
            carried += static_cast<int>(drawn.lane(lane) != first_bits * bound.lane(lane) >> 32);
        }
    }
    CHECK(carried > 0);
}

TEST_CASE("thinning in lanes keeps each bit independently, with its own lane's chance") {
    constexpr int kDraws = 2000;
    const std::array chance_at = {0.0, 1e-3, 0.3, 0.5, 0.7, 0.999, 1.0, 0.0625};
    Chances chances;
    BlockBytes index;
    for (unsigned lane = 0; lane < kBlockLanes; ++lane) {
        index.lane(lane) = lane % 8;
        chances.set(lane % 8, Chance(chance_at[lane % 8]));
    }
    const auto rng = block_rng(8);
    std::array<double, 8> kept{};
    std::array<double, 8> neighbors{};
    for (int draw = 0; draw < kDraws; ++draw) {
        BlockBytes set = 0xfc;
        rng->thin(set, chances, index);
        REQUIRE(!any_in_block([&](std::size_t part) { return (set[part] & 3) != 0; }));
        for (unsigned lane = 0; lane < kBlockLanes; ++lane) {
            kept[lane % 8] += std::popcount(set.lane(lane));
            neighbors[lane % 8] += std::popcount(set.lane(lane) & set.lane(lane) / 2U & 0x55U);
        }
    }
    for (std::size_t at = 0; at < kept.size(); ++at) {
        CHECK(rate_agrees(kept[at], 8 * 6 * kDraws, chance_at[at]));
        CHECK(rate_agrees(neighbors[at], 8 * 3 * kDraws, chance_at[at] * chance_at[at]));
    }
}

TEST_CASE("each lane has its own SFC32, which moves on only when that lane draws") {
    LaneRng rng;
    std::array<std::array<std::uint32_t, 4>, kLanes> plain{};
    LaneIndexes indexes;
    for (std::uint32_t lane = 0; lane < kLanes; ++lane) {
        indexes.set(lane, (std::uint64_t{lane % 3} << 32) + lane, lane % 5);
        const threefry4x32_ctr_t counter = {
            {lane, lane % 3, lane % 5, static_cast<std::uint32_t>(Stream::kLaneDeck)}};
        const threefry4x32_key_t key = {{10, 7, 0, 0}};
        plain[lane] = std::to_array(threefry4x32(counter, key).v);
    }
    rng.restart((std::uint64_t{7} << 32) + 10, indexes, Stream::kLaneDeck);
    const auto luck = block_rng(11);
    for (int step = 0; step < 300; ++step) {
        const Bytes bound = luck->take(1)->front();
        const Bytes coin = step % 3 == 0 ? Bytes(1) : luck->take(1)->front() & 1;
        const Bytes drawn =
            (step % 2 == 0 ? rng.next(coin == 1) : rng.next_in_most(coin == 1)).below(bound);
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            const auto [a, b, c, counter] = plain[lane];
            if (coin[lane] == 0) continue;
            const std::uint32_t out = a + b + counter;
            plain[lane] = {b ^ b >> 9, 9 * c, std::rotl(c, 21) + out, counter + 1};
            REQUIRE(drawn[lane] == std::uint64_t{out} * bound[lane] >> 32);
        }
    }
}

TEST_CASE("words written lane by lane are read as their bytes") {
    Rng rng(12, 0, Stream::kPlay);
    std::array<std::uint64_t, kLanes> plain{};
    LaneWords words;
    for (std::size_t lane = 0; lane < kLanes; ++lane) words.set(lane, plain[lane] = rng.next());
    const std::array<Bytes, 8> bytes = words.bytes();
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
        for (std::size_t byte = 0; byte < bytes.size(); ++byte)
            REQUIRE(bytes[byte][lane] == static_cast<std::uint8_t>(plain[lane] >> 8 * byte));
    }
}

TEST_CASE("each lane gets the element at its own index") {
    Bytes index = 0;
    for (std::size_t lane = 0; lane < kLanes; ++lane) index[lane] = lane * 5 % 14;
    const Bytes found = element_at<14>(index, [](std::size_t at) { return Bytes(3 * at + 1); });
    for (std::size_t lane = 0; lane < kLanes; ++lane) REQUIRE(found[lane] == 3 * index[lane] + 1);
}

TEST_CASE("a long table of any size gives each lane its own entry") {
    Rng rng(13, 0, Stream::kPlay);
    for (const std::size_t size : {1, 16, 40, 128, 129, 256}) {
        std::vector<LongTable::Entry> entries(size);
        for (auto& [first, second] : entries) {
            first = static_cast<std::uint8_t>(rng.next());
            second = static_cast<std::uint8_t>(rng.next());
        }
        const LongTable table(entries);
        for (std::size_t start = 0; start < size; ++start) {
            Bytes index = 0;
            for (std::size_t lane = 0; lane < kLanes; ++lane)
                index[lane] = (start + 7 * lane) % size;
            const auto [first, second] = table[index];
            for (std::size_t lane = 0; lane < kLanes; ++lane)
                REQUIRE(LongTable::Entry(first[lane], second[lane]) == entries[index[lane]]);
        }
    }
}

TEST_CASE("a list of any length up to eight shows where it equals a value") {
    const auto rng = block_rng(14);
    for (std::size_t size = 1; size <= 8; ++size) {
        std::array<Bytes, 8> numbers;
        std::array<Floats, 8> list;
        for (std::size_t at = 0; at < size; ++at)
            list[at] = real(numbers[at] = rng->take(1)->front() & 1);
        const Bytes set = set_where_equal(std::span(list).first(size), 1.0F);
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            unsigned expected = 0;
            for (std::size_t at = 0; at < size; ++at) expected |= numbers[at][lane] << at;
            REQUIRE(set[lane] == expected);
        }
    }
}

TEST_CASE("every member of every byte is found by its rank") {
    for (unsigned set = 1; set < 256; ++set) {
        unsigned rank = 0;
        for (unsigned place = 0; place < 8; ++place) {
            if ((set >> place & 1) == 0) continue;
            const Bytes found = place_of_member(set, rank++);
            REQUIRE(found[0] == place);
        }
    }
}

TEST_CASE("the member of each rank is found in a set of several bytes") {
    const auto rng = block_rng(9);
    for (int trial = 0; trial < 300; ++trial) {
        std::array<Bytes, 5> set;
        Bytes size = 0;
        for (Bytes& byte : set) {
            byte = rng->take(1)->front();
            if (trial % 2 == 0) byte &= rng->take(1)->front();
            size += count(byte);
        }
        const Bytes rank = rng->below(block_of([&](std::size_t /*part*/) { return size; })).front();
        MemberFinder finder(rank, set[0]);
        for (const Bytes& byte : std::span(set).subspan(1)) finder.offer(byte);
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            std::vector<unsigned> members;
            for (unsigned member = 0; member < 8 * set.size(); ++member) {
                if ((set[member / 8][lane] >> member % 8 & 1) != 0) members.push_back(member);
            }
            REQUIRE(members.size() == size[lane]);
            if (!members.empty())
                REQUIRE(8 * finder.byte()[lane] + finder.place()[lane] == members[rank[lane]]);
        }
    }
}

}  // namespace
}  // namespace cardlab::lanes
