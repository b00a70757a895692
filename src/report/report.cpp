#include "report/report.hpp"

#include "report/fit_report.hpp"
#include "report/json.hpp"
#include "report/text.hpp"
#include "results/csv_tables.hpp"

namespace cardlab::report {

Report report_of(const results::Summary& summary) {
    return {[&](const Sink& sink) { write_json(summary, sink); },
            [&](Style style, const Sink& sink) { write_text(summary, style, sink); },
            results::csv_tables(summary),
            {"players", "tests"}};
}

std::vector<std::string> all_csv_files() {
    std::vector<std::string> files = results::all_csv_files();
    for (const std::string& file : fit_csv_files()) files.push_back(file);
    return files;
}

}  // namespace cardlab::report
