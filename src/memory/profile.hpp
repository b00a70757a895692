#pragma once

#include <cstdint>
#include <vector>

#include "memory/any_model.hpp"

namespace cardlab::memory {

// The common kinds of memory, for which a Mind has a fast path. kAny stands for every other kind.
enum class Kind : std::uint8_t { kAny, kBlank, kOnlyFades, kOnlyFewSlots };

// A memory model with the two limits that apply to every model: attention and slots.
struct Profile {
    AnyModel model;
    Chance attention{1.0};
    unsigned slots = 0;  // 0 for no limit

    Kind kind() const;
    bool is_blank() const { return kind() == Kind::kBlank; }
    // Whether the model has nothing to it but a forgetting curve, or not even that.
    bool model_only_fades() const {
        return !model.follows_sightings && !model.recalls_sets && !model.recalls_each_fact;
    }
    // Whether a forgetting curve or one probability of recall describes the model completely.
    bool fits_lanes() const { return model.recall_chance || model_only_fades(); }
    bool is_perfect() const {
        return attention.certain() && slots == 0 && !model.survival && model_only_fades();
    }
};

// The keys `attention` and `slots`.
std::vector<Key> profile_keys();
Profile make_profile(const Registry<AnyModel>::Entry& model, const Options& options);

}  // namespace cardlab::memory
