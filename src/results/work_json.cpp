#include "results/work_json.hpp"

#include <bit>

#include "base/error.hpp"
#include "base/fields.hpp"
#include "base/hash.hpp"
#include "base/numbers.hpp"
#include "io/json.hpp"

namespace cardlab::results {
namespace {

template <class T>
Json save(const T& value) {
    if constexpr (std::same_as<T, Answer>) {
        return nullptr;
    } else if constexpr (std::same_as<T, Wide>) {
        return fmt::to_string(value);
    } else if constexpr (std::same_as<T, std::uint64_t> ||
                         std::same_as<T, std::vector<std::uint64_t>>) {
        return value;
    } else if constexpr (std::same_as<T, stats::Histogram>) {
        return {{"min", value.min()}, {"max", value.max()}, {"bins", value.bins()}};
    } else if constexpr (requires { value.size(); }) {
        Json list = Json::array();
        for (const auto& element : value) list.push_back(save(element));
        return list;
    } else {
        Json object = Json::object();
        T::fields(
            [&]<class Field>(const char* name, const Field& field) {
                if constexpr (!MayBeAbsent<Field>) {
                    object[name] = save(field);
                } else if (field) {
                    object[name] = save(*field);
                }
            },
            value);
        return object;
    }
}

template <class T>
void load(const Json& saved, T& value) {
    if constexpr (std::same_as<T, Answer>) {
        if (!saved.is_null()) throw InputError("an exact answer has a tally");
    } else if constexpr (std::same_as<T, Wide>) {
        const std::optional<Wide> sum = read_wide(saved.get<std::string>());
        if (!sum) throw InputError("a sum is no number");
        value = *sum;
    } else if constexpr (std::same_as<T, std::uint64_t>) {
        saved.get_to(value);
    } else if constexpr (std::same_as<T, stats::Histogram>) {
        value = {saved.at("bins").get<std::vector<stats::Histogram::Bin>>(),
                 saved.at("min").get<std::uint64_t>(), saved.at("max").get<std::uint64_t>()};
    } else if constexpr (requires { value.size(); }) {
        // An empty table is one that no chosen test needs. Release 1 counted positions even for
        // tests that it then skipped, and such counts are left unread.
        if (std::same_as<T, std::vector<std::uint64_t>> && value.empty()) return;
        if (saved.size() != value.size()) {
            throw InputError("a list in a tally has the wrong length");
        }
        for (std::size_t at = 0; at < value.size(); ++at) load(saved.at(at), value[at]);
    } else {
        T::fields(
            [&]<class Field>(const char* name, Field& field) {
                if constexpr (!MayBeAbsent<Field>) {
                    load(saved.at(name), field);
                } else if (field && saved.contains(name)) {
                    load(saved[name], *field);
                } else {
                    field.reset();
                }
            },
            value);
    }
}

std::uint64_t hash_value(const Json& value) {
    if (value.is_number()) return std::bit_cast<std::uint64_t>(value.get<double>());
    if (value.is_string()) return hash_bytes(value.get_ref<const std::string&>());
    if (!value.is_structured()) return hash_bytes(value.dump());
    std::uint64_t hash = value.is_array() ? 1 : 2;
    for (auto member = value.begin(); member != value.end(); ++member) {
        hash = value.is_array() ? hash_word(hash, hash_value(*member))
                                : hash + hash_word(hash_bytes(member.key()), hash_value(*member));
    }
    return hash;
}

}  // namespace

Json save_ranges(const Ranges& ranges) {
    Json list = Json::array();
    for (const Range range : ranges.list()) list.push_back({range.begin, range.end});
    return list;
}

Ranges load_ranges(const Json& saved) {
    Ranges ranges;
    for (const Json& range : saved) {
        ranges.add({range.at(0).get<std::uint64_t>(), range.at(1).get<std::uint64_t>()});
    }
    return ranges;
}

Json save_work(const Work& work) {
    Json saved = std::visit([](const auto& tally) { return save(tally); }, work.tally);
    if (!saved.is_null()) saved["ranges"] = save_ranges(work.done);
    return saved;
}

Work load_work(const Json& saved, Tally shape) {
    std::visit([&](auto& tally) { load(saved, tally); }, shape);
    return {saved.is_null() ? Ranges() : load_ranges(saved.at("ranges")), std::move(shape)};
}

std::string checksum(const Json& value) {
    return hash_text(hash_value(value));
}

}  // namespace cardlab::results
