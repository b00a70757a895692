#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace cardlab::memory {

// Arithmetic that a user typed, in a few variables. Each thread needs its own copy.
class Expression {
public:
    // Throws an InputError that points at the mistake.
    Expression(std::string text, std::vector<std::string> variables);
    Expression(const Expression& other) : Expression(other.text_, other.variables_) {}
    Expression& operator=(const Expression&) = delete;
    ~Expression();

    const std::string& text() const { return text_; }
    bool uses(const std::string& variable) const;
    // Evaluates the expression, given a value for each variable in their order.
    double operator()(std::span<const double> values);

private:
    struct Parser;

    std::string text_;
    std::vector<std::string> variables_;
    std::unique_ptr<Parser> parser_;
};

}  // namespace cardlab::memory
