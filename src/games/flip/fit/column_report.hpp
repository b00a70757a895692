#pragma once

#include <map>
#include <string>
#include <vector>

#include "games/flip/fit/log_columns.hpp"

namespace cardlab::flip {

// Tells the user which column was taken for what, and what the others hold. A column that is not
// read may mark turns that are not the person's own. Logs with the same header are reported
// together.
class ColumnReport {
public:
    void start_table(const std::string& file, const std::vector<std::string>& header,
                     const LogColumns& columns);
    void add_row(const std::vector<std::string>& cells);

    std::vector<std::string> sentences() const;

private:
    struct Table {
        std::vector<std::string> files;
        std::vector<std::string> header;
        std::string uses;
        std::map<std::size_t, std::vector<std::string>> unread;  // the first few values, by column
    };

    std::vector<Table> tables_;
    std::size_t current_ = 0;
};

}  // namespace cardlab::flip
