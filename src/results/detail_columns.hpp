#pragma once

#include <vector>

#include "results/csv_tables.hpp"

namespace cardlab::results {

// measures.csv and lags.csv, less the columns that every table starts with.
std::vector<CsvTable> detail_tables();

}  // namespace cardlab::results
