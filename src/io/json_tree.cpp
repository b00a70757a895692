#include "io/json_tree.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "io/json.hpp"

namespace cardlab {
namespace {

constexpr std::size_t kMaxValues = 200'000;

// The parser reports no positions, so it reads through this iterator, which counts lines. A line
// end counts only once something follows it, since the parser looks one past a number.
struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    std::size_t* line;
    bool after_line_end = false;

    reference operator*() const { return *at; }
    CountingIterator& operator++() {
        *line += static_cast<std::size_t>(after_line_end);
        after_line_end = *at++ == '\n';
        return *this;
    }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
};

class TreeBuilder final : public nlohmann::json_sax<Json> {
public:
    std::size_t line = 1;
    JsonNode root;

    bool null() override { return add(JsonNode::Type::kNull); }
    bool boolean(bool value) override {
        return add(JsonNode::Type::kScalar, value ? "true" : "false");
    }
    bool number_integer(number_integer_t value) override {
        return add(JsonNode::Type::kScalar, std::to_string(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return add(JsonNode::Type::kScalar, std::to_string(value));
    }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        return add(JsonNode::Type::kScalar, text);
    }
    bool string(string_t& text) override { return add(JsonNode::Type::kScalar, text); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return add(JsonNode::Type::kObject); }
    bool start_array(std::size_t /*size*/) override { return add(JsonNode::Type::kList); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& text) override {
        if (!open_.back().keys.insert(text).second) {
            throw InputError("the key {} is given twice", in_quotes(text));
        }
        key_ = text;
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        // The cause follows the library's own prefix and position.
        const std::string_view message = error.what();
        const std::size_t dash = message.find(" - ");
        const std::string_view cause =
            message.substr(dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3);
        const bool after_comma = cause.starts_with("unexpected '}'; expected string") ||
                                 cause.starts_with("unexpected ']'; expected '['");
        throw InputError("this is not JSON: {}", after_comma
                                                     ? "remove the comma before the closing bracket"
                                                     : leading_characters(cause, 160));
    }

private:
    struct Open {
        JsonNode* node;
        std::set<std::string> keys;
    };

    bool add(JsonNode::Type type, std::string text = "") {
        if (++values_ > kMaxValues) {
            throw InputError("the file has more than {} values, which is the limit",
                             grouped(kMaxValues));
        }
        JsonNode& node = open_.empty() ? root : open_.back().node->children.emplace_back();
        node = {type, line, std::exchange(key_, ""), std::move(text), {}};
        if (type == JsonNode::Type::kList || type == JsonNode::Type::kObject) {
            open_.push_back({&node, {}});
        }
        if (open_.size() > kMaxNesting) {
            throw InputError("the file is nested more than {} deep, which is the limit",
                             kMaxNesting);
        }
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    std::vector<Open> open_;
    std::string key_;
    std::size_t values_ = 0;
};

}  // namespace

JsonNode read_json_tree(const InputFile& file) {
    const std::string text = replaced(replaced(*file.text, "\r\n", "\n"), "\r", "\n");
    TreeBuilder builder;
    try {
        Json::sax_parse(CountingIterator{text.data(), &builder.line},
                        CountingIterator{text.data() + text.size(), &builder.line}, &builder,
                        Json::input_format_t::json, true, true);
    } catch (const InputError& error) {
        throw InputError("{}:{}: {}", file.name, builder.line, error.what());
    }
    return std::move(builder.root);
}

}  // namespace cardlab
