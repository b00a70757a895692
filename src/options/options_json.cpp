#include "options/options_json.hpp"

#include <algorithm>

#include "io/json.hpp"

namespace cardlab {
namespace {

struct ValueAsJson {
    Json operator()(std::monostate /*unset*/) const { return nullptr; }
    Json operator()(const InputFile& file) const {
        return {{"name", file.name}, {"hash", file.hash}};
    }
    Json operator()(const auto& plain) const { return plain; }
};

Value load_value(const Json& saved, const Key* key) {
    if (saved.is_null()) return {};
    if (saved.is_boolean()) return saved.get<bool>();
    if (saved.is_string()) return saved.get<std::string>();
    if (!saved.is_number()) return InputFile{saved.at("name"), saved.at("hash"), nullptr, nullptr};
    // Another program may have saved 4.0 as 4, so a known key decides the type.
    const bool is_count =
        key != nullptr ? key->type == Key::Type::kCount : saved.is_number_unsigned();
    return is_count ? Value(saved.get<std::uint64_t>()) : Value(saved.get<double>());
}

}  // namespace

Json save_options(const Options& options) {
    Json saved = Json::object();
    for (const auto& [key, value] : options.values()) saved[key] = std::visit(ValueAsJson(), value);
    return saved;
}

Options load_options(const Json& saved, std::span<const Key> keys) {
    Options options;
    for (const auto& [name, value] : saved.items()) {
        const auto key = std::ranges::find(keys, name, &Key::name);
        options.add(name, load_value(value, key == keys.end() ? nullptr : &*key));
    }
    for (const Key& key : keys) {
        if (!saved.contains(key.name)) options.add(key.name, key.default_value());
    }
    return options;
}

}  // namespace cardlab
