#include "memory/profile.hpp"

#include "memory/few_slots.hpp"

namespace cardlab::memory {

Kind Profile::kind() const {
    if (!attention.possible() || (model.survival && model.survival(1) <= 0)) return Kind::kBlank;
    if (!attention.certain() || !model_only_fades()) return Kind::kAny;
    if (model.survival) return slots == 0 ? Kind::kOnlyFades : Kind::kAny;
    return slots > 0 && slots <= FewSlots::kMost ? Kind::kOnlyFewSlots : Kind::kAny;
}

std::vector<Key> profile_keys() {
    return {
        Key::chance("attention", "1", "Chance of noticing each sighting"),
        Key::count("slots", "", 1, 1e6, "Facts held at once; a new one pushes out the oldest"),
    };
}

Profile make_profile(const Registry<AnyModel>::Entry& model, const Options& options) {
    return {model.make(options), Chance(options.real("attention")),
            options.has("slots") ? options.small_count("slots") : 0};
}

}  // namespace cardlab::memory
