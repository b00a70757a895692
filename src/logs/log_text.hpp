#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "cardlab/core/input_file.hpp"
#include "logs/odd_rows.hpp"
#include "logs/options.hpp"
#include "logs/records.hpp"

namespace cardlab::logs {

// The text of a log, whose start is held so that it can be read again and again, and what is known
// about it.
class LogText {
public:
    LogText(ByteSource text, LogOptions known);
    // From a file's bytes, in any encoding.
    static LogText decode(ByteSource bytes, const LogOptions& known, const Warn& warn);

    LogOptions options;

    std::string_view start() const { return *start_; }
    bool start_is_all() const { return start_is_all_; }
    Records early_lines() const {
        return {memory_bytes(start()), kLines, options.skip_rows.value_or(0)};
    }
    // Only one of the returned readers may be read past the start.
    Records records(char opening) const;

private:
    ByteSource rest_;
    std::shared_ptr<std::string> start_ = std::make_shared<std::string>();
    bool start_is_all_ = false;
};

// A callback that receives each line of a log and then null, and calls write_row for each shuffle.
using Rewriter = std::function<void(const Record* line, std::string& rows)>;

// Every other layout is read by rewriting it as it streams: one shuffle a row, and only cards.
LogText rewritten(const LogText& text, Rewriter rewriter);
void write_row(std::string& rows, std::uint64_t line, Cells cards);
void write_row(std::string& rows, std::uint64_t line, std::span<const std::string> cards);
// A row that counts as invalid, for that reason.
void write_failed_row(std::string& rows, std::uint64_t line, std::string_view reason);

}  // namespace cardlab::logs
