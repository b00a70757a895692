#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cardlab/core/plugin.hpp"
#include "io/input_files.hpp"
#include "options/spec.hpp"

namespace cardlab {

template <Plugin T>
T make_plugin(const Options& options) {
    if constexpr (std::is_aggregate_v<T> || !std::constructible_from<T, const Options&>) {
        return T{};
    } else {
        return T(options);
    }
}

// The plug-ins of one kind by name, each able to make a Product from its options.
template <class Product>
class Registry {
public:
    struct Entry {
        About about;
        Product (*make)(const Options&);
    };

    // `what` names the kind in errors, as "memory model".
    Registry(std::string what, std::vector<Entry> entries)
        : what_(std::move(what)), entries_(std::move(entries)) {}

    template <Plugin... Plugins>
    static Registry of(std::string what) {
        return {std::move(what), {Entry{Plugins::about(), [](const Options& options) {
                                            return Product(make_plugin<Plugins>(options));
                                        }}...}};
    }

    const std::vector<Entry>& entries() const { return entries_; }

    // A plug-in's keys. Empty if there is no such plug-in, as when a run was saved by a build with
    // more of them.
    std::vector<Key> keys_of(std::string_view name) const {
        for (const Entry& entry : entries_) {
            if (entry.about.name == name) return entry.about.keys;
        }
        return {};
    }

    bool has(std::string_view name) const {
        return std::ranges::any_of(
            entries_, [&](const Entry& entry) { return same_name(entry.about.name, name); });
    }

    const Entry& find(std::string_view name) const {
        std::vector<std::string> names;
        for (const Entry& entry : entries_) {
            if (same_name(entry.about.name, name)) return entry;
            names.push_back(entry.about.name);
        }
        throw InputError("{}", unknown_name(what_, name, names));
    }

private:
    std::string what_;
    std::vector<Entry> entries_;
};

// std::visit as a chain of tests, which compilers inline where they would not inline a jump table.
template <std::size_t kIndex = 0, class Variant, class Action>
decltype(auto) with_plugin(Variant& plugin, Action&& action) {
    if constexpr (kIndex + 1 < std::variant_size_v<std::remove_const_t<Variant>>) {
        if (plugin.index() != kIndex) return with_plugin<kIndex + 1>(plugin, action);
    } else if (plugin.index() != kIndex) {
        __builtin_unreachable();
    }
    return action(*std::get_if<kIndex>(&plugin));
}

}  // namespace cardlab
