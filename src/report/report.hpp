#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/sink.hpp"
#include "report/style.hpp"
#include "results/summary.hpp"
#include "tables/table.hpp"

namespace cardlab::report {

// A command's results, ready to be written in each format. A report refers to the data that it was
// made from, so that data must outlive it.
struct Report {
    std::function<void(const Sink&)> write_json;
    std::function<void(Style, const Sink&)> write_text;
    std::vector<tables::Table> tables;  // the CSV files
    // The names of the tables that --format csv may print. It prints the first that has rows.
    std::vector<std::string> main_tables;
};

Report report_of(const results::Summary& summary);

// Every CSV file that any command writes beside a result.json.
std::vector<std::string> all_csv_files();

}  // namespace cardlab::report
