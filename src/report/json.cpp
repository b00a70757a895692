#include "report/json.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "report/result_json.hpp"

namespace cardlab::report {
namespace {

bool is_flat(const Json& list) {
    return std::none_of(list.begin(), list.end(),
                        [](const Json& element) { return element.is_structured(); });
}

// The text is indented, but has each list of plain values, and each list of pairs, on one line.
void print(const Json& value, std::size_t depth, std::string& text) {
    const auto is_pair = [](const Json& element) {
        return element.is_array() && element.size() == 2 && is_flat(element);
    };
    if (!value.is_structured() || value.empty() ||
        (value.is_array() &&
         (is_flat(value) || std::all_of(value.begin(), value.end(), is_pair)))) {
        text += value.dump();
        return;
    }
    text += value.is_array() ? '[' : '{';
    for (auto member = value.begin(); member != value.end(); ++member) {
        text.append(member == value.begin() ? "\n" : ",\n").append(2 * (depth + 1), ' ');
        // Every key is ours or a sweep variable, and neither needs escaping.
        if (value.is_object()) text.append("\"").append(member.key()).append("\": ");
        print(*member, depth + 1, text);
    }
    text.append("\n").append(2 * depth, ' ') += value.is_array() ? ']' : '}';
}

template <class Item, class ToJson>
void write_list(std::string_view key, const std::vector<Item>& items, ToJson to_json,
                const Sink& sink) {
    sink(fmt::format(",\n  \"{}\": [", key));
    for (const Item& item : items) {
        std::string text = &item == items.data() ? "\n    " : ",\n    ";
        print(to_json(item), 2, text);
        sink(text);
    }
    sink(items.empty() ? "]" : "\n  ]");
}

std::string opening(unsigned stream, bool complete) {
    return fmt::format(
        "{{\n  \"format\": {},\n  \"version\": \"{}\",\n  \"stream\": {},\n  \"complete\": {}",
        results::kFormat, CARDLAB_VERSION, stream, complete);
}

}  // namespace

void write_json(const results::Summary& summary, const Sink& sink) {
    const results::Shard& shard = summary.run->shard;
    const std::vector<unsigned> streams = summary.run->streams();
    sink(opening(streams.back(), summary.complete));
    if (streams.size() > 1) sink(fmt::format(",\n  \"streams\": {}", Json(streams).dump()));
    if (!summary.complete && shard.of > 1) {
        sink(fmt::format(",\n  \"shard\": {{\"part\": {}, \"of\": {}}}", or_null(shard.part).dump(),
                         shard.of));
    }
    write_list(
        "results", summary.results,
        [&](const results::ResultSummary& result) {
            return result_json(result, streams.size() > 1);
        },
        sink);
    write_list("tournaments", summary.tournaments, tournament_json, sink);
    std::vector<results::Section> sweeps = summary.sections;
    std::erase_if(sweeps, [](const results::Section& section) { return !section.conclusion; });
    if (!sweeps.empty())
        write_list(
            "sweeps", sweeps,
            [&](const results::Section& sweep) { return sweep_json(summary, sweep); }, sink);
    if (!summary.balances.empty()) write_list("balances", summary.balances, balance_json, sink);
    sink("\n}\n");
}

void write_json(const Json& results, const Json& groups, const Sink& sink) {
    std::string text = opening(games::kLatestStream, true) + ",\n  \"results\": ";
    print(results, 1, text);
    if (!groups.is_null()) print(groups, 1, text += ",\n  \"groups\": ");
    sink(text + ",\n  \"tournaments\": []\n}\n");
}

}  // namespace cardlab::report
