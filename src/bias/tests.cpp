#include "bias/tests.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"

namespace cardlab::bias {
namespace {

const Test& find_test(std::string_view name) {
    std::vector<std::string> names;
    for (const Test& test : all_tests()) {
        if (same_name(test.name, name)) return test;
        names.emplace_back(test.name);
    }
    throw InputError("{}", unknown_name("test", name, names));
}

bool is_default(const Test& test, RowSource source) {
    using enum RowSource;
    if (source == kShuffleCommand) return test.in_shuffle == Test::kByDefault;
    if (test.scope == Test::kPartialDeals) return source == kLogOfPartialDeals;
    return test.scope != Test::kHands || source != kLogOfDecks;
}

}  // namespace

std::span<const Test> all_tests() {
    static const std::vector<Test> kTests = [] {
        std::vector<Test> all;
        for (const auto& family : {position_tests(), pair_tests(), sum_tests(), deck_tests(),
                                   serial_tests(), neighbor_tests(), hand_tests(), clock_tests()}) {
            all.insert(all.end(), family.begin(), family.end());
        }
        return all;
    }();
    return kTests;
}

TestSet TestSet::parse(std::string_view list, RowSource source) {
    TestSet tests;
    std::set<const Test*> chosen;
    for (const std::string_view name : split(list, ',')) {
        if (same_name(trimmed(name), "all")) {
            tests.includes_all_ = true;
            for (const Test& test : all_tests()) {
                if (is_default(test, source)) chosen.insert(&test);
            }
            continue;
        }
        const Test& test = find_test(trimmed(name));
        if (source == RowSource::kShuffleCommand && test.in_shuffle == Test::kNever) {
            throw InputError("{} is a test for logs{}; see \"cardlab audit\"", test.name,
                             test.scope == Test::kAnyDeals
                                 ? ""
                                 : " of partial deals, and these are whole decks");
        }
        chosen.insert(&test);
        tests.named_.push_back(&test);
    }
    tests.tests_.assign(chosen.begin(), chosen.end());
    return tests;
}

TestSet TestSet::from_names(const std::vector<std::string>& names) {
    return parse(joined(names, ","), RowSource::kLogOfPartialDeals);
}

bool TestSet::can_resume_with(const TestSet& saved) const {
    if (!includes_all_) return tests_ == saved.tests_;
    return std::ranges::all_of(
        named_, [&](const Test* test) { return std::ranges::count(saved.tests_, test) > 0; });
}

bool TestSet::has_any(Test::Scope scope) const {
    return std::ranges::count(tests_, scope, &Test::scope) > 0;
}

std::vector<std::string> TestSet::names() const {
    std::vector<std::string> names;
    for (const Test* test : tests_) names.emplace_back(test->name);
    return names;
}

}  // namespace cardlab::bias
