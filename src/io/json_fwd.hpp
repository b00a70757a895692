// A forward declaration of the JSON type, for headers. The library itself takes seconds to compile.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace cardlab {

using Json = nlohmann::ordered_json;

}  // namespace cardlab
