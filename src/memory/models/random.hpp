#pragma once

#include "cardlab/memory/model.hpp"

namespace cardlab::memory {

class Random {
public:
    static About about() {
        return {"random",
                "Keeps everything, but recalls each fact only by chance, afresh each turn",
                {Key::chance("p", "0.5", "Chance of recall")}};
    }

    explicit Random(double p) : p_(p), chance_(p) {}
    explicit Random(const Options& options) : Random(options.real("p")) {}

    Chance chance() const { return chance_; }

    void recall(Facts& facts, Turn /*now*/, Rng& rng) const { facts.keep_each_with(chance_, rng); }
    bool recalls_fact(Fact /*fact*/, Turn /*now*/, double luck) const { return luck < p_; }

private:
    double p_;
    Chance chance_;
};

}  // namespace cardlab::memory
