#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cardlab/core/key.hpp"

namespace cardlab {

struct Spec;

// The checked value of every key of a spec, defaults included, in the order of declaration.
class Options {
public:
    Options() = default;

    // Refuses a key of `spec` that is not among `keys`.
    Options(const Spec& spec, std::span<const Key> keys, const InputFiles& files);

    void add(std::string name, Value value) {
        values_.emplace_back(std::move(name), std::move(value));
    }

    bool has(std::string_view key) const {
        return !std::holds_alternative<std::monostate>(at(key));
    }
    bool on(std::string_view key) const { return std::get<bool>(at(key)); }
    std::uint64_t count(std::string_view key) const { return std::get<std::uint64_t>(at(key)); }
    // count() as an unsigned, for a key whose range is known to be small.
    unsigned small_count(std::string_view key) const { return static_cast<unsigned>(count(key)); }
    double real(std::string_view key) const { return std::get<double>(at(key)); }
    const std::string& text(std::string_view key) const { return std::get<std::string>(at(key)); }
    const InputFile& file(std::string_view key) const { return std::get<InputFile>(at(key)); }

    const std::vector<std::pair<std::string, Value>>& values() const { return values_; }

private:
    const Value& at(std::string_view key) const;

    std::vector<std::pair<std::string, Value>> values_;
};

}  // namespace cardlab
