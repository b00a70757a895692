#pragma once

#include <cmath>

#include "cardlab/memory/model.hpp"

namespace cardlab::memory {

class Decay {
public:
    static About about() {
        return {"decay",
                "Exponential forgetting: recall at age a is 2^(-a/half_life)",
                {Key::positive("half_life", "10", "Turns until half is forgotten")}};
    }

    explicit Decay(double half_life) : half_life_(half_life) {}
    explicit Decay(const Options& options) : Decay(options.real("half_life")) {}

    double survival(double age) const { return std::exp2(-age / half_life_); }

private:
    double half_life_;
};

}  // namespace cardlab::memory
