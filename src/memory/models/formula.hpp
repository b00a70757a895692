#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "cardlab/memory/model.hpp"
#include "memory/expression.hpp"
#include "memory/model_parts.hpp"

namespace cardlab::memory {

// A forgetting rule that the user types.
class Formula {
public:
    static About about() {
        return {
            "formula",
            "Your own rule, as formula:recall=exp(-since/20)",
            {Key::text("survival", "", "A forgetting curve in age, which never rises"),
             Key::text("recall", "",
                       "The chance of recall in each turn, from age, since, sightings and held")}};
    }

    explicit Formula(const Options& options);

    ModelParts parts() const;

    double survival(double age) const { return survival_(age); }

    void sight(Fact fact, Turn now) {
        if (fact >= records_.size()) {
            records_.resize(fact + 1);
            cache_.resize(kCacheSize);
        }
        Record& record = records_[fact];
        held_ += static_cast<std::uint32_t>(record.sightings == 0);
        record = {now, ++sightings_, record.sightings + 1};
    }

    void drop(Fact fact) {
        held_ -= static_cast<std::uint32_t>(records_[fact].sightings != 0);
        records_[fact].sightings = 0;
    }

    bool recalls_fact(Fact fact, Turn now, double luck) { return luck < chance(fact, now, held_); }
    void recall(Facts& facts, Turn now, Rng& rng);

private:
    struct Record {
        Turn turn = 0;
        std::uint32_t number = 0;  // the serial number of the fact's last sighting
        std::uint32_t sightings = 0;
    };

    // The variables are packed two to a word, so that they are compared in registers.
    struct CacheEntry {
        std::uint64_t age_and_since = ~std::uint64_t{0};
        std::uint64_t sightings_and_held = 0;
        double chance = 0;
    };

    static constexpr unsigned kCacheSize = 4096;

    // The same few arguments recur, so the formula's values are cached.
    double chance(Fact fact, Turn now, std::uint32_t held) {
        const Record& record = records_[fact];
        // A game can ask in the very turn of a sighting.
        const auto age = static_cast<std::uint32_t>(std::max(1, now - record.turn));
        const std::uint64_t first = pack(age, sightings_ - record.number) & masks_[0];
        const std::uint64_t second = pack(record.sightings, held) & masks_[1];
        CacheEntry& entry = cache_[((first + second * 577) * pack(1, 1031) >> 32) % kCacheSize];
        if (entry.age_and_since != first || entry.sightings_and_held != second) [[unlikely]]
            return evaluate_into(entry, first, second);
        return entry.chance;
    }

    static constexpr std::uint64_t pack(std::uint32_t low, std::uint32_t high) {
        return low | std::uint64_t{high} << 32;
    }

    double evaluate_into(CacheEntry& entry, std::uint64_t age_and_since,
                         std::uint64_t sightings_and_held);

    std::function<double(double)> survival_;
    std::optional<Expression> recall_;
    std::array<std::uint64_t, 2> masks_{};  // zero for each variable that the formula omits
    std::vector<CacheEntry> cache_;         // allocated on first use; most copies never play
    std::vector<Record> records_;
    std::uint32_t sightings_ = 0;
    std::uint32_t held_ = 0;
};

}  // namespace cardlab::memory
