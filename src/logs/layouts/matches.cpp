#include "logs/layouts/matches.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <re2/re2.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "logs/layouts/odd_rows.hpp"
#include "tables/cells.hpp"

namespace cardlab::logs {
namespace {

bool is_failure_line(std::string_view line) {
    return !is_blank_or_comment(line) &&
           (is_error_message(line) || stands_for_nothing(trimmed(line)));
}

class MatchedRows final : public RowSource {
public:
    MatchedRows(RowReader text, const std::string& pattern, char delimiter, bool keeps_failures)
        : text_(std::move(text)),
          pattern_(pattern, RE2::Quiet),
          groups_(count_groups(pattern) + 1),
          delimiter_(delimiter),
          keeps_failures_(keeps_failures) {}

    Row* next() override {
        bool follows_gap = false;
        std::optional<TextRow> line;
        for (; (line = text_.next_line()) && !matches(*line); follows_gap = true) {
            if (keeps_failures_ && is_failure_line(line->text)) {
                row_.reset(line->line, line->text).cells = {trimmed(line->text)};
                row_.follows_gap = follows_gap;
                return &row_;
            }
        }
        if (!line) return nullptr;
        row_.reset(line->line, line->text);
        row_.cut_off = line->cut_off;
        row_.follows_gap = follows_gap;
        group_.line = line->line;
        for (std::size_t at = groups_.size() > 1 ? 1 : 0; at < groups_.size(); ++at) {
            if (groups_[at].empty()) continue;
            if (row_.cells.empty()) row_.lead = {line->text.data(), groups_[at].data()};
            group_.split({groups_[at].data(), groups_[at].size()}, delimiter_);
            row_.cells.insert(row_.cells.end(), group_.cells.begin(), group_.cells.end());
            row_.check_width();
        }
        if (row_.cells.empty()) row_.failure = "no cards in the groups of --match";
        return &row_;
    }

private:
    bool matches(const TextRow& line) {
        if (pattern_.Match({line.text.data(), line.text.size()}, 0, line.text.size(),
                           RE2::UNANCHORED, groups_.data(), static_cast<int>(groups_.size()))) {
            return true;
        }
        // No pattern matches such bytes, so a row could be lost in silence.
        if (!line.cut_off && !is_utf8(line.text)) refuse_unknown_encoding(line.line);
        return false;
    }

    RowReader text_;
    RE2 pattern_;
    std::vector<re2::StringPiece> groups_;  // the whole match first
    char delimiter_;
    bool keeps_failures_;
    Row row_;
    Row group_;
};

}  // namespace

unsigned count_groups(const std::string& pattern) {
    const RE2 compiled(pattern, RE2::Quiet);
    if (!compiled.ok()) throw InputError("{}", printable(compiled.error()));
    return static_cast<unsigned>(compiled.NumberOfCapturingGroups());
}

RowStream matched_rows(RowReader text, const std::string& pattern, char delimiter) {
    return std::make_unique<MatchedRows>(std::move(text), pattern, delimiter, false);
}

RowStream numbered_rows(RowReader text) {
    return std::make_unique<MatchedRows>(std::move(text), R"(^\s*\d+[.)]\s+(.*))", '\t', true);
}

}  // namespace cardlab::logs
