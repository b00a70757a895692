#pragma once

#include "base/sink.hpp"
#include "io/json_fwd.hpp"
#include "results/summary.hpp"

namespace cardlab::report {

// Writes result.json.
void write_json(const results::Summary& summary, const Sink& sink);
// Writes result.json for results that do not come from a run, such as fits.
void write_json(const Json& results, const Sink& sink);

}  // namespace cardlab::report
