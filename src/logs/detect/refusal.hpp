// The refusal for a log whose cards the rules cannot find.
#pragma once

#include <string>
#include <vector>

#include "logs/detect/sample.hpp"

namespace cardlab::logs {

// Lists the columns by name and range, and suggests a command where the rows support one. `draws`
// are the runs of columns that could each be the cards. `names` are the columns', if the format
// knows them.
[[noreturn]] void refuse_unclear_cards(const Sample& sample, const std::vector<Columns>& draws,
                                       Labels names, const LogOptions& options);

}  // namespace cardlab::logs
