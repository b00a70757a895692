#pragma once

#include <string>

#include "base/sink.hpp"
#include "tables/table.hpp"

namespace cardlab::tables {

// Aligned columns for a terminal. An undefined value is "-".
std::string as_text(const Table& table);

// RFC 4180, with every digit of each number. An undefined value is an empty cell.
void write_csv(const Table& table, const Sink& sink);
std::string csv_line(const Row& row);

}  // namespace cardlab::tables
