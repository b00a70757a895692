#pragma once

#include <vector>

#include "io/input_files.hpp"

namespace cardlab::memory {

// A user's table of `age,recall`: linear between rows, 1 at age 0 unless given, and level after
// the last row.
class CurveTable {
public:
    // A table that rises is refused, unless `smooths` is set.
    explicit CurveTable(const InputFile& file, bool smooths = false);

    double at(double age) const;

private:
    struct Point {
        double age;
        double recall;
    };

    void smooth();

    std::vector<Point> points_;
};

}  // namespace cardlab::memory
