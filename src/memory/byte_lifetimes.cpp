#include "memory/byte_lifetimes.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace cardlab::memory {
namespace {

constexpr int kColumnMass = 256;

}  // namespace

ByteLifetimes::ByteLifetimes(std::function<double(double)> survival)
    : survival_(std::move(survival)) {
    // A draw takes longer with more columns, so lifetimes that are rare get none.
    constexpr double kRare = 0.015;
    Turn columns = 16;
    while (columns < 256 && chance_held_at(columns - 2) - chance_held_at(kLongest) > kRare)
        columns *= 2;

    const int whole = columns * kColumnMass;
    std::vector<int> masses(columns);
    double left_over = 0;
    for (Turn lifetime = 0; lifetime <= kLongest; ++lifetime) {
        const double longer = lifetime < kLongest ? chance_held_at(lifetime + 1) : 0;
        const double mass = (chance_held_at(lifetime) - longer) * whole;
        const auto column = static_cast<std::uint8_t>(lifetime + kFirstShortColumn);
        const int in_column = column < columns ? masses[column] = static_cast<int>(mass) : 0;
        left_over_[lifetime] = left_over += mass - in_column;
    }
    masses[1] = whole - std::reduce(masses.begin(), masses.end());
    fill_columns(std::move(masses));
    for (std::uint64_t top = 1; top < guide_.size(); ++top)
        guide_[top] = search_left_over(top << kBitsBelowGuide, guide_[top - 1]);
}

// Builds the alias table: each underfull column is topped up from an overfull one.
void ByteLifetimes::fill_columns(std::vector<int> masses) {
    std::vector<lanes::LongTable::Entry> columns(masses.size());
    const auto set = [&](unsigned column, int own_mass, unsigned alias) {
        columns[column] = {static_cast<std::uint8_t>(own_mass - 128),
                           static_cast<std::uint8_t>(alias)};
    };
    std::vector<unsigned> light;
    std::vector<unsigned> heavy;
    for (unsigned column = 0; column < masses.size(); ++column) {
        (masses[column] < kColumnMass ? light : heavy).push_back(column);
        set(column, 0, column);
    }
    while (!light.empty()) {
        const unsigned own = light.back();
        const unsigned alias = heavy.back();
        light.pop_back();
        set(own, masses[own], alias);
        masses[alias] -= kColumnMass - masses[own];
        if (masses[alias] < kColumnMass) {
            heavy.pop_back();
            light.push_back(alias);
        }
    }
    columns_ = lanes::LongTable(columns);
}

std::uint8_t ByteLifetimes::settle(std::uint64_t luck) const {
    return search_left_over(luck, guide_[luck >> kBitsBelowGuide]);
}

// The lifetime that `luck` falls on, which must be no less than `from`.
std::uint8_t ByteLifetimes::search_left_over(std::uint64_t luck, std::uint8_t from) const {
    const double point = static_cast<double>(luck >> 16) * 0x1p-48 * left_over_.back();
    while (from < kLongest && point >= left_over_[from]) ++from;
    return from;
}

std::uint8_t ByteLifetimes::draw_rest(Turn age, Rng& rng) {
    const double luck = chance_held_at(age) * rng.unit();
    if (luck < chance_held_at(age + kLongest)) return kLongest;
    Turn rest = 0;
    for (Turn step = 128; step > 0; step /= 2)
        rest += step * Turn{luck < chance_held_at(age + rest + step)};
    return static_cast<std::uint8_t>(rest);
}

double ByteLifetimes::chance_held_at(Turn age) {
    constexpr Turn kOldestTabled = 1 << 14;
    if (age > kOldestTabled) return survival_(age);
    while (age >= std::ssize(held_at_)) {
        const double chance = survival_(static_cast<double>(held_at_.size()));
        held_at_.push_back(std::clamp(chance, 0.0, held_at_.back()));
    }
    return held_at_[age];
}

}  // namespace cardlab::memory
