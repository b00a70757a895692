#pragma once

#include "cardlab/report/sink.hpp"
#include "cardlab/run/summary.hpp"

namespace cardlab::report {

// result.json.
void write_json(const run::Summary& summary, const Sink& sink);

}  // namespace cardlab::report
