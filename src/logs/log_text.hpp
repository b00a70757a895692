#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "logs/layouts/text_format.hpp"
#include "logs/options.hpp"

namespace cardlab::logs {

// The text of a log. Its start is held, so that detection can try one format after another.
class LogText {
public:
    // From a file's bytes, in any encoding.
    LogText(ByteSource bytes, const LogOptions& options, const Warn& warn);

    std::string_view start() const { return *start_; }
    bool start_is_all() const { return start_is_all_; }
    // The rows of the start alone, without warnings.
    RowStream early_rows(const TextFormat& format) const;
    // The rows of the whole text, which can be read only once.
    RowStream all_rows(const TextFormat& format, const Warn& warn) const;

private:
    ByteSource rest_;
    std::shared_ptr<std::string> start_ = std::make_shared<std::string>();
    bool start_is_all_ = false;
};

// For a log in which no row is found.
[[noreturn]] void refuse_empty_log(const LogText& text, const LogOptions& options);

}  // namespace cardlab::logs
