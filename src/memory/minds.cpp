#include "cardlab/memory/minds.hpp"

#include "cardlab/memory/models/none.hpp"

namespace cardlab::memory {

Minds::Minds(const std::vector<const Profile*>& profiles, unsigned facts) {
    const Profile unused = {AnyModel(None())};
    for (const Profile* profile : profiles)
        minds_.emplace_back(profile != nullptr ? *profile : unused, facts);
    for (Mind& mind : minds_) {
        if (mind.keeps_records()) record_keepers_.push_back(&mind);
        if (mind.is_selective()) selective_.push_back(&mind);
    }
}

}  // namespace cardlab::memory
