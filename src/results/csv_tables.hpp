// The tables that become CSV files. They are here, and not with the reports, because a plan must
// refuse a sweep variable that has a column's name.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "results/summary.hpp"
#include "tables/table.hpp"

namespace cardlab::results {

// The run's tables, some of which may be empty. They point into the summary. Each starts with the
// columns result and kind, and one for each sweep variable.
std::vector<tables::Table> csv_tables(const Summary& summary);

// The names of the files that a run of these results may write.
std::vector<std::string> csv_files(const std::vector<Result>& results);
// Those of any run.
std::vector<std::string> all_csv_files();

// The variables of all the results, in order of appearance.
std::vector<std::string> sweep_variables(const std::vector<Result>& results);

// A cell for each variable, which is undefined if the result does not sweep it.
tables::Row sweep_cells(const Result& result, const std::vector<std::string>& variables);

// Whether a sweep variable of this name would clash with a column.
bool is_column_name(std::string_view name);

// The two cells of an interval's ends.
tables::Row ends_of(const std::optional<stats::Interval>& interval);

// The definition of measures.csv or lags.csv, which both simulated runs and `cardlab fit` write.
struct RequestedTable {
    std::string name;
    tables::Columns columns;
    std::vector<tables::Row> (*rows_of)(const games::RequestedSummary& player);
};

std::vector<RequestedTable> requested_tables();

}  // namespace cardlab::results
