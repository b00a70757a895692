#include "logs/detect/json.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cards/label.hpp"
#include "logs/detect/draws.hpp"
#include "logs/detect/text_format.hpp"

namespace cardlab::logs {
namespace {

constexpr std::size_t kMostValues = 300;

bool is_container(std::string_view value) {
    return value.starts_with('[') || value.starts_with('{');
}

struct Member {
    std::string_view key;
    std::string_view value;
};

// The first values in `text`, which is the inside of a container and may be cut short.
std::vector<Member> members_in(std::string_view text, bool have_keys, bool one_a_line = false) {
    const auto take = [&] {
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n,:"), text.size()));
        if (text.starts_with(']') || text.starts_with('}')) text = {};
        const std::string_view value =
            text.substr(0, JsonExtent().find(text, one_a_line).value_or(text.size()));
        text.remove_prefix(value.size());
        return value;
    };
    std::vector<Member> members;
    while (members.size() < kMostValues) {
        const std::string_view key = have_keys ? take() : "\"\"";
        const std::string_view value = take();
        if (value.empty() || key.size() < 2) break;
        members.push_back({key.substr(1, key.size() - 2), value});
    }
    return members;
}

std::vector<Member> members_of(std::string_view container) {
    return members_in(container.substr(1), container[0] == '{');
}

std::size_t size_of(const Member& member) {
    return member.value.size();
}

// A list of records. Among many such lists, objects as small as {"rank": 2, "suit": 0} are cards.
bool is_table(std::string_view value, bool is_one_of_many) {
    if (!value.starts_with('[')) return false;
    const std::vector<Member> items = members_of(value);
    const auto item = std::ranges::find_if(items, is_container, &Member::value);
    if (item == items.end()) return false;
    if (!is_one_of_many || item->value[0] == '[') return true;
    const std::vector<Member> fields = members_of(item->value);
    const auto names_card = [](const Member& field) {
        return is_known_card(field.value.substr(1, field.value.size() - 2));
    };
    if (std::ranges::count_if(fields, names_card) == 1) return false;
    return fields.size() > 3 || std::ranges::any_of(fields, is_container, &Member::value);
}

// Goes down from the top-level `values` to the records, which take their place.
std::vector<JsonStep> descend(std::vector<Member>& values) {
    std::vector<JsonStep> path;
    while (true) {
        std::erase_if(values, [](const Member& member) { return !is_container(member.value); });
        if (values.empty()) return path;
        const bool are_many = values.size() > 1;
        const std::string_view value = std::ranges::max(values, {}, size_of).value;
        const std::vector<Member> members = members_of(value);
        if (members.empty()) return path;
        const Member largest = std::ranges::max(members, {}, size_of);
        const bool fills_it = 10 * largest.value.size() > 6 * value.size();
        const auto like_largest = std::ranges::count_if(members, [&](const Member& member) {
            return is_container(member.value) && 2 * member.value.size() > largest.value.size();
        });
        JsonStep step;
        if (value[0] == '[') {
            if (!is_table(value, are_many)) return path;
        } else if (starts_list_of_lists(largest.value)) {
            step = {std::string(largest.key), true};
        } else if (fills_it &&
                   (is_table(largest.value, are_many) || (!are_many && largest.value[0] == '{'))) {
            step.key = largest.key;
        } else if (are_many ||
                   like_largest < std::clamp<std::ptrdiff_t>(std::ssize(members), 2, 3)) {
            return path;
        }
        std::vector<Member> inner;
        for (const Member& outer : values) {
            for (const Member& member : members_of(outer.value)) {
                if (inner.size() < kMostValues && (!step.key || member.key == step.key))
                    inner.push_back(member);
            }
        }
        values = std::move(inner);
        path.push_back(step);
    }
}

// The text from the first line that starts with a bracket. A title may stand above that line.
std::string_view from_first_bracket(const LogText& text, const LogOptions& options) {
    constexpr std::uint64_t kMostTitleLines = 30;
    std::string_view rest = text.start();
    const std::uint64_t skipped = options.skip_rows.value_or(0);
    for (std::uint64_t line = 0; line < skipped + kMostTitleLines && !rest.empty(); ++line) {
        rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
        if (line >= skipped && is_container(rest)) return rest;
        const std::string_view title = rest.substr(0, rest.find('\n'));
        if (line >= skipped && contains(title, "[")) break;
        rest.remove_prefix(std::min(title.size() + 1, rest.size()));
    }
    return {};
}

struct Keys {
    Labels all;         // in the order of the file
    Labels of_scalars;  // that most records have
    Labels of_lists;
};

Keys keys_of(const std::vector<std::vector<JsonField>>& records) {
    struct Counts {
        std::size_t scalars = 0;
        std::size_t lists = 0;
    };
    Keys keys;
    std::map<std::string_view, Counts> counts;
    std::vector<std::string_view> cells;
    for (const std::vector<JsonField>& record : records) {
        for (const JsonField& field : record) {
            if (!counts.contains(field.key)) keys.all.push_back(field.key);
            cells.clear();
            if (!field.is_list) append_draw(field.values[0], cells);
            const bool is_list =
                field.is_list || cells.size() > 1 || poker_cards_in(cells[0]).size() > 1;
            ++(is_list ? counts[field.key].lists : counts[field.key].scalars);
        }
    }
    for (const std::string& key : keys.all) {
        if (counts[key].lists > 0) {
            keys.of_lists.push_back(key);
        } else if (2 * counts[key].scalars >= records.size()) {
            keys.of_scalars.push_back(key);
        }
    }
    return keys;
}

// As ball1, ball2 and ball3 do.
bool has_numbered_series(const Labels& keys) {
    const std::vector<std::string_view> cells(keys.begin(), keys.end());
    for (std::size_t at = 0; at + 3 <= cells.size(); ++at) {
        if (numbers_its_columns(cells, at, at + 3)) return true;
    }
    return false;
}

// The one list that holds the cards, or nothing if the cards have a key each.
std::optional<std::string> choose_list(const Keys& keys, TextFormat format, const LogText& text,
                                       const LogOptions& options) {
    constexpr std::size_t kMostListsTried = 20;
    const bool has_series = has_numbered_series(keys.of_scalars);
    if (keys.of_lists.size() == 1 && !has_series) return keys.of_lists[0];
    std::multimap<std::size_t, std::string, std::greater<>> lists;  // by length
    std::set<std::size_t> lengths_of_draws;
    format.json.spreads_lists = true;
    for (std::size_t at = std::min(keys.of_lists.size(), kMostListsTried); at-- > 0;) {
        format.json.keys = {keys.of_lists[at]};
        const Sample sample = early_sample(text, format, options);
        lists.emplace(sample.width, keys.of_lists[at]);
        if (could_be_draws(sample, options)) lengths_of_draws.insert(sample.width);
    }
    if (lengths_of_draws.empty() && (has_series || lists.empty())) return std::nullopt;
    // A list as long as a draw is its rival even if it never changes, as a broken shuffle would
    // not. Of "before" and "after", the later comes first.
    Labels names;
    for (const auto& [length, key] : lists) {
        if (lengths_of_draws.empty() || lengths_of_draws.contains(length)) names.push_back(key);
    }
    if (names.size() == 1 && !has_series) return names[0];
    const std::string first = names[0];
    std::ranges::transform(names, names.begin(), in_quotes);
    throw InputError("the cards could be under {}{}; name their keys with --columns, as in: {}",
                     joined(names, " or "), has_series ? ", or under numbered keys" : "",
                     options.command_with({{"--columns", first}}));
}

// Nothing unless --columns has names. Then the keys that it names, or none if no list is among
// them.
std::optional<Labels> picked_lists(const Keys& keys, const std::string& column_list) {
    ColumnSelection selection = {column_list, {}, 0, ""};
    if (!has_names(column_list)) return std::nullopt;
    if (const std::optional<std::string> unknown = selection.resolve(Header(keys.all)))
        throw InputError("--columns: {}", unknown_name("key", *unknown, keys.all));
    Labels picked;
    for (const auto& [columns, joins_last] : selection.items) {
        for (std::size_t at = columns.begin; at < std::min(columns.end, keys.all.size()); ++at)
            picked.push_back(keys.all[at]);
    }
    const bool has_list = std::ranges::find_first_of(picked, keys.of_lists) != picked.end();
    return has_list ? picked : Labels();
}

}  // namespace

std::optional<TextFormat> find_json(const LogText& text, const LogOptions& options) {
    const std::string_view start = from_first_bracket(text, options);
    const std::size_t first_item = start.find_first_not_of("[ \t\r\n");
    const bool has_keys = start.substr(std::min(first_item, start.size())).starts_with('{');
    // Only a JSON parser reads "caf\u00e9" as a JSON writer means it.
    if (!has_keys && !contains(start, "\\")) return std::nullopt;
    std::vector<Member> values = members_in(start, false);
    if (values.size() > 1) values = members_in(start, false, true);
    TextFormat format = {.syntax = Syntax::kJson, .skipped_lines = options.skip_rows.value_or(0)};
    format.json.path = descend(values);
    std::vector<std::vector<JsonField>> records;
    for (const Member& member : values) {
        if (auto record = parse_json_record(member.value)) records.push_back(std::move(*record));
    }
    if (records.empty() || 2 * records.size() < values.size()) return std::nullopt;

    const Keys keys = keys_of(records);
    const std::optional<Labels> picked = picked_lists(keys, options.column_list);
    format.json.keys = picked.value_or(Labels());
    if (!picked) {
        if (const auto list = choose_list(keys, format, text, options)) format.json.keys = {*list};
    }
    format.json.spreads_lists = !format.json.keys.empty();
    if (!format.json.spreads_lists) format.json.keys = keys.of_scalars;
    return format;
}

}  // namespace cardlab::logs
