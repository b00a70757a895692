#pragma once

#include "base/sink.hpp"
#include "io/json_fwd.hpp"
#include "results/summary.hpp"

namespace cardlab::report {

// Writes result.json.
void write_json(const results::Summary& summary, const Sink& sink);
// Writes result.json around a list of results that are of no run, such as fits.
void write_json(const Json& results, const Sink& sink);

}  // namespace cardlab::report
