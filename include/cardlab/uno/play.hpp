#pragma once

#include "cardlab/stats/outcome.hpp"
#include "cardlab/uno/event.hpp"
#include "cardlab/uno/settings.hpp"

namespace cardlab::uno {

stats::Engine make_engine(const Settings& settings);
stats::Engine make_engine(const Settings& settings, Watcher watcher);

}  // namespace cardlab::uno
