#pragma once

#include <cmath>

#include "cardlab/memory/model.hpp"

namespace cardlab::memory {

class Power {
public:
    static About about() {
        return {"power",
                "Power-law forgetting: recall at age a is (1+a)^(-exponent)",
                {Key::real("exponent", "0.5", 0, 1000, "How steeply recall falls")}};
    }

    explicit Power(double exponent) : exponent_(exponent) {}
    explicit Power(const Options& options) : Power(options.real("exponent")) {}

    double survival(double age) const { return std::pow(1 + age, -exponent_); }

private:
    double exponent_;
};

}  // namespace cardlab::memory
