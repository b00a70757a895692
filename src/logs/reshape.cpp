#include "logs/reshape.hpp"

#include "logs/column_selection.hpp"
#include "logs/find_multiline_format.hpp"
#include "logs/pbn.hpp"
#include "logs/tidy.hpp"

namespace cardlab::logs {

LogText as_rows(const LogText& text, const Warn& warn) {
    const LayoutKind shape = text.options.shape;
    // --first 1 says that the lines are single draws.
    const bool may_guess = shape == LayoutKind::kAuto && text.options.first != 1U;
    if (shape == LayoutKind::kPbn || (may_guess && looks_like_pbn(text)))
        return pbn_as_rows(text, warn);
    if (shape == LayoutKind::kTidy || may_guess) {
        if (std::optional<LogText> rows = tidy_as_rows(text, warn)) return *rows;
    }
    if (shape == LayoutKind::kAcross || shape == LayoutKind::kDown || may_guess) {
        if (const std::optional<MultilineFormat> format = find_multiline_format(text)) {
            if (may_guess) warn("each shuffle is read from several lines; --layout overrides this");
            return multiline_as_rows(text, *format);
        }
    }
    return text.options.picks.empty() ? text : with_picked_columns(text);
}

}  // namespace cardlab::logs
