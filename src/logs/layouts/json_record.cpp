#include "logs/layouts/json_record.hpp"

#include <utility>

#include <nlohmann/json.hpp>
#include <re2/re2.h>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cards/label.hpp"
#include "logs/layouts/row.hpp"

namespace cardlab::logs {
namespace {

class FieldCollector final : public nlohmann::json_sax<nlohmann::json> {
public:
    std::vector<JsonField> take() { return std::move(fields_); }

    bool null() override { return add("null"); }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
    bool number_float(number_float_t, const string_t& text) override { return add(text); }
    bool string(string_t& text) override { return add(std::move(text)); }
    bool binary(binary_t&) override { return false; }
    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception&) override {
        return false;
    }

    bool start_object(std::size_t) override {
        if (open_lists_ == 0) {
            key_starts_.push_back(key_.size());
        } else {
            if (open_items_ == 0) add("");
            if (++open_items_ == 1) item_is_named_ = false;
        }
        return true;
    }
    bool key(string_t& name) override {
        if (open_lists_ > 0) return true;
        key_.resize(key_starts_.back());
        key_.append(key_.empty() ? "" : ".").append(name, 0, kLongestKey);
        return true;
    }
    bool end_object() override {
        if (open_lists_ == 0) {
            key_starts_.pop_back();
        } else {
            --open_items_;
        }
        return true;
    }
    bool start_array(std::size_t) override {
        if (open_lists_++ == 0) add_field(true);
        return true;
    }
    bool end_array() override {
        --open_lists_;
        return true;
    }

private:
    static constexpr std::size_t kLongestKey = 100;
    static constexpr std::size_t kMostKeys = 20'000;

    void add_field(bool is_list) {
        if (fields_.size() == kMostKeys)
            throw InputError("a record is over the limit of {} keys", grouped(kMostKeys));
        fields_.push_back({key_, {}, is_list});
    }

    bool add(std::string value) {
        if (++values_ > kMaxRowCells)
            throw InputError("a record is over the limit of {} values", grouped(kMaxRowCells));
        if (open_lists_ == 0) add_field(false);
        std::vector<std::string>& values = fields_.back().values;
        if (open_items_ == 0) {
            values.push_back(std::move(value));
        } else if (!item_is_named_) {
            item_is_named_ = is_known_card(value);
            if (item_is_named_) values.back().clear();
            values.back().append(values.back().empty() ? "" : " ").append(value);
        }
        return true;
    }

    std::vector<JsonField> fields_;
    std::string key_;
    std::vector<std::size_t> key_starts_;  // for each open object, the length of its own key
    unsigned open_lists_ = 0;
    unsigned open_items_ = 0;     // objects within a list
    bool item_is_named_ = false;  // by one of its values, such as "code": "Jc"
    std::size_t values_ = 0;
};

std::optional<std::vector<JsonField>> parse_strictly(std::string_view text) {
    FieldCollector collector;
    if (!nlohmann::json::sax_parse(text, &collector)) return std::nullopt;
    return collector.take();
}

}  // namespace

std::optional<std::size_t> JsonExtent::find(std::string_view text, bool one_a_line) {
    for (; at_ < text.size(); ++at_) {
        const char c = text[at_];
        if (one_a_line && c == '{' && at_ > 0 && text[at_ - 1] == '\n') return at_ - 1;
        if (in_string_) {
            at_ += static_cast<std::size_t>(c == '\\');
            in_string_ = c != '"' && c != '\n';
            if (!in_string_ && depth_ == 0) return at_ + 1;
        } else if (c == '"') {
            in_string_ = true;
        } else if (c == '[' || c == '{') {
            if (++depth_ > kMaxJsonDepth)
                throw InputError("JSON is nested over the limit of {} deep", kMaxJsonDepth);
        } else if (depth_ == 0) {
            if (at_ > 0 && contains(",]}\n", {&c, 1})) return at_;
        } else if ((c == ']' || c == '}') && --depth_ == 0) {
            return at_ + 1;
        }
    }
    return std::nullopt;
}

std::optional<std::vector<JsonField>> parse_json_record(std::string_view text) {
    if (auto fields = parse_strictly(text)) return fields;
    static const RE2 kNotFinite(R"(((?:":|[\[,])\s*)(?:NaN|-?Infinity)\b)");
    static const RE2 kTrailingComma(R"(,(\s*[\]}]))");
    std::string mended(text);
    RE2::GlobalReplace(&mended, kNotFinite, "\\1null");
    RE2::GlobalReplace(&mended, kTrailingComma, "\\1");
    return parse_strictly(mended);
}

}  // namespace cardlab::logs
