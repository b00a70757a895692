#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "cardlab/core/input_file.hpp"
#include "io/byte_source.hpp"
#include "logs/card_format.hpp"

namespace cardlab::logs {

struct LogFile {
    std::string name;
    std::function<ByteSource()> open;
};

// The deals of one or more files, within --rows. The first file sets the deck, and each has its own
// encoding, header and format. Messages name the file.
class Log {
public:
    Log(std::vector<LogFile> files, LogOptions options, Warn warn);
    Log(const Log&) = delete;
    Log& operator=(const Log&) = delete;
    ~Log();

    const LogOptions& options() const { return options_; }
    // How the first file is read.
    const CardFormat& format() const { return format_; }
    const std::string& format_text() const { return format_text_; }

    // The next valid deal, which the caller may change; empty at the end.
    std::span<Card> next();

    std::uint64_t invalid() const;
    // The data rows so far, with those before --rows.
    std::uint64_t rows() const;
    const std::vector<std::string>& labels() const;
    const std::string& deck_change() const { return deck_change_; }
    // The labels of the first deal, and the line at which it starts.
    const std::vector<std::string>& first_deal() const { return first_deal_; }
    std::uint64_t first_line() const { return first_line_; }
    // The file and line of the last deal.
    std::string where() const;
    void warn(const std::string& line) const { warn_(line); }

private:
    struct OpenFile;

    bool open_next_file();
    std::unique_ptr<OpenFile> open(const LogFile& file, ByteSource bytes,
                                   std::uint64_t& rows_before);
    LogOptions options_for_later_file() const;

    std::vector<LogFile> files_;
    LogOptions options_;
    Warn warn_;
    std::size_t opened_ = 0;
    std::unique_ptr<OpenFile> file_;
    CardFormat format_;
    std::string format_text_;
    bool has_plain_columns_ = false;  // the first file's columns are the file's own
    std::vector<std::string> first_deal_;
    std::uint64_t first_line_ = 0;
    unsigned header_rows_ = 0;  // the most that a file has had
    bool ended_ = false;
    std::string deck_change_;
    std::uint64_t earlier_rows_ = 0;
    std::uint64_t earlier_invalid_ = 0;
};

}  // namespace cardlab::logs
