#include "memory/expression.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>
#include <utility>

#include <muParser.h>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"

namespace cardlab::memory {
namespace {

constexpr std::size_t kTooLong = 20'000;  // for muParser

struct Function {
    const char* name;
    double (*of)(double);
};

// The functions are listed here, since muParser's own list varies by version and includes rnd().
constexpr auto kFunctions = std::to_array<Function>({
    {"exp", [](double x) { return std::exp(x); }},
    {"ln", [](double x) { return std::log(x); }},
    {"log", [](double x) { return std::log(x); }},
    {"log2", [](double x) { return std::log2(x); }},
    {"log10", [](double x) { return std::log10(x); }},
    {"sqrt", [](double x) { return std::sqrt(x); }},
    {"abs", [](double x) { return std::abs(x); }},
    {"floor", [](double x) { return std::floor(x); }},
    {"ceil", [](double x) { return std::ceil(x); }},
    {"sin", [](double x) { return std::sin(x); }},
    {"cos", [](double x) { return std::cos(x); }},
    {"tanh", [](double x) { return std::tanh(x); }},
    {"erf", [](double x) { return std::erf(x); }},
});

// A NaN is propagated, so that it is not hidden.
template <bool kLargest>
double extreme(const double* values, int count) {
    double best = values[0];
    for (const double value : std::span(values, static_cast<std::size_t>(count))) {
        if (std::isnan(value) || (kLargest ? value > best : value < best)) best = value;
    }
    return best;
}

void define_functions(mu::Parser& parser) {
    parser.ClearFun();
    for (const Function& function : kFunctions) parser.DefineFun(function.name, function.of);
    parser.DefineFun(
        "pow", +[](double x, double y) { return std::pow(x, y); });
    parser.DefineFun("min", extreme<false>);
    parser.DefineFun("max", extreme<true>);
    parser.DefineConst("e", std::numbers::e);
    parser.DefineConst("pi", std::numbers::pi);
}

std::string at_character(std::string_view text, std::size_t at) {
    if (at >= text.size()) return "at the end";
    return fmt::format("at character {}, {}", at + 1, in_quotes(text.substr(at)));
}

std::string describe(const mu::ParserError& error, const mu::Parser& parser,
                     std::string_view text) {
    const auto at = static_cast<std::size_t>(std::max(error.GetPos(), 0));
    switch (error.GetCode()) {
        case mu::ecMISSING_PARENS:
            return "a ( is not closed";
        case mu::ecUNEXPECTED_EOF:
            return "something is missing at the end";
        case mu::ecTOO_MANY_PARAMS:
        case mu::ecTOO_FEW_PARAMS:
            return fmt::format("{} gets the wrong number of values", error.GetToken());
        case mu::ecUNASSIGNABLE_TOKEN:
            break;
        default:
            // For some errors muParser gives the position of the token's end.
            return "it cannot be read " +
                   at_character(text, std::min(at, text.rfind(trimmed(error.GetToken()), at)));
    }
    const std::string_view rest = text.substr(std::min(at, text.size()));
    const auto is_in_name = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
    const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, is_in_name));
    if (name.empty()) return "it cannot be read " + at_character(text, at);
    if (!trimmed(rest.substr(name.size())).starts_with('('))
        return fmt::format("{} at character {} is no variable", in_quotes(name), at + 1);
    std::vector<std::string> functions;
    for (const auto& function : parser.GetFunDef()) functions.push_back(function.first);
    return fmt::format("at character {}, {}", at + 1, unknown_name("function", name, functions));
}

// Finds a single "=", which muParser would take for an assignment.
std::size_t find_lone_equals(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (contains("<>!=", text.substr(at, 1)) && text.substr(at + 1, 1) == "=") {
            ++at;
        } else if (text[at] == '=') {
            return at;
        }
    }
    return std::string_view::npos;
}

// Finds a chain such as "1<age<3", in which muParser would compare the truth of "1<age" with 3.
// Returns the chain and the way to write it, or nothing.
std::optional<std::string> describe_chained_comparison(std::string_view text) {
    struct Operand {
        std::size_t begin;
        std::optional<std::size_t> after_comparison = {};
    };
    std::vector<Operand> open = {{0}};  // one for each parenthesis that is open
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view sign = text.substr(at, 1);
        if (sign == "(") open.push_back({at + 1});
        if (sign == ")" && open.size() > 1) open.pop_back();
        if (contains("&|?:,", sign)) open.back() = {at + 1};
        if (!contains("<>=!", sign)) continue;
        const auto [begin, middle] = open.back();
        if (middle) {
            return fmt::format("comparisons cannot be chained; write {}{} && {}",
                               text.substr(0, begin), text.substr(begin, at - begin),
                               trimmed(text.substr(*middle)));
        }
        if (text.substr(at + 1, 1) == "=") ++at;
        open.back().after_comparison = at + 1;
    }
    return std::nullopt;
}

// Rewrites "**" as "^", and "exp (" as "exp( ". The length stays, so that errors point rightly.
std::string in_parser_syntax(std::string_view formula) {
    std::string text = replaced(formula, "**", "^ ");
    for (std::size_t at = text.find('('); at != std::string::npos; at = text.find('(', at + 1)) {
        const std::size_t last = at > 0 ? text.find_last_not_of(" \t", at - 1) : std::string::npos;
        if (last != std::string::npos && (is_letter(text[last]) || is_digit(text[last])))
            std::swap(text[last + 1], text[at]);
    }
    return text;
}

}  // namespace

struct Expression::Parser {
    std::vector<double> values;
    std::vector<std::string> used;
    mu::Parser parser;
};

Expression::Expression(std::string text, std::vector<std::string> variables)
    : text_(std::move(text)),
      variables_(std::move(variables)),
      parser_(std::make_unique<Parser>()) {
    const auto refusal = [&](const std::string& fault) {
        return InputError("{}; the variables are {}", fault, joined(variables_));
    };
    if (text_.size() >= kTooLong)
        throw InputError("a formula must be under {} characters, and this has {}",
                         grouped(kTooLong), grouped(text_.size()));
    if (const std::size_t at = find_lone_equals(text_); at != std::string::npos)
        throw refusal("write == " + at_character(text_, at));

    mu::Parser& parser = parser_->parser;
    parser_->values.assign(variables_.size(), 1);
    try {
        // muParser's optimizer has had bugs, and would gain little, since results are cached.
        parser.EnableOptimizer(false);
        define_functions(parser);
        for (std::size_t at = 0; at < variables_.size(); ++at)
            parser.DefineVar(variables_[at], &parser_->values[at]);
        parser.SetExpr(in_parser_syntax(text_));
        parser.Eval();
        if (const auto chain = describe_chained_comparison(text_)) throw InputError("{}", *chain);
        if (parser.GetNumResults() != 1)
            throw refusal("a comma is out of place, as decimals take a point");
        for (const auto& variable : parser.GetUsedVar()) parser_->used.push_back(variable.first);
    } catch (const mu::ParserError& error) {
        throw refusal(describe(error, parser, text_));
    }
}

Expression::~Expression() = default;

bool Expression::uses(const std::string& variable) const {
    return std::ranges::count(parser_->used, variable) > 0;
}

double Expression::operator()(std::span<const double> values) {
    std::ranges::copy(values, parser_->values.begin());
    return parser_->parser.Eval();
}

}  // namespace cardlab::memory
