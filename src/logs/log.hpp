#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "logs/reader.hpp"

namespace cardlab::logs {

struct LogFile {
    std::string name;
    std::function<ByteSource()> open;
};

// The deals of one or more files, within --rows. The first file sets the deck, and each has its own
// encoding, header and layout. Messages name the file.
class Log {
public:
    Log(std::vector<LogFile> files, LogOptions options, Warn warn);

    const LogOptions& options() const { return options_; }
    // The layout of the first file.
    const Layout& layout() const { return layout_; }

    // The next valid deal, which the caller may change; empty at the end.
    std::span<Card> next();

    std::uint64_t invalid() const { return earlier_invalid_ + reader_->invalid(); }
    // The data rows so far, with those before --rows.
    std::uint64_t rows() const { return earlier_rows_ + reader_->rows(); }
    const std::vector<std::string>& labels() const { return reader_->labels(); }
    const std::string& deck_change() const { return deck_change_; }
    // The file and line of the last deal.
    std::string where() const;
    void warn(const std::string& line) const { warn_(line); }

private:
    bool open_next_file();
    std::optional<LogText> skip_to_first_row(LogText text, std::uint64_t& rows) const;
    LogOptions options_for_later_file() const;

    std::vector<LogFile> files_;
    LogOptions options_;
    Warn warn_;
    std::size_t opened_ = 0;
    std::unique_ptr<LogReader> reader_;
    Layout layout_;
    std::uint64_t first_line_ = 0;
    bool ended_ = false;
    std::string deck_change_;
    std::uint64_t earlier_rows_ = 0;
    std::uint64_t earlier_invalid_ = 0;
};

}  // namespace cardlab::logs
