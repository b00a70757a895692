// A tally names its integers once, in `fields`. Adding, saving and loading all walk that list:
//
//     static void fields(auto&& visit, auto&... self) { visit("games", self.games...); }
#pragma once

#include <cstddef>
#include <vector>

namespace cardlab {

template <class T>
concept AddsItself = requires(T sum, T part) { sum += part; };

// A sum that may be absent. If any part is absent the total would be wrong, so the total is absent
// too.
template <class T>
concept MayBeAbsent = requires(T sum) { sum.has_value(); };

template <class T>
void add_to(T& sum, const T& part) {
    if constexpr (AddsItself<T>) {
        sum += part;
    } else if constexpr (MayBeAbsent<T>) {
        if (sum && part) {
            add_to(*sum, *part);
        } else {
            sum.reset();
        }
    } else if constexpr (requires { sum.size(); }) {
        for (std::size_t at = 0; at < part.size(); ++at) add_to(sum[at], part[at]);
    } else {
        T::fields([](const char*, auto& total, const auto& more) { add_to(total, more); }, sum,
                  part);
    }
}

}  // namespace cardlab
