#pragma once

namespace cardlab::memory {

// Which of a model's members apply, if its keys decide that. The model returns this from `parts()`.
struct ModelParts {
    bool fades;
    bool follows_sightings;
    bool recalls_sets;
    bool recalls_each_fact;
};

}  // namespace cardlab::memory
