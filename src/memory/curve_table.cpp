#include "memory/curve_table.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "stats/monotone.hpp"
#include "tables/sheet.hpp"

namespace cardlab::memory {

CurveTable::CurveTable(const InputFile& file, bool smooths) {
    Sheet sheet(file);
    sheet.split_off_last_word();
    std::vector<Sheet::Row> rows =
        sheet.data({{"age", "turns", "lag"}, {"recall", "retention", "p"}}, 0);
    const auto age_of = [&](const Sheet::Row& row) { return sheet.number(row, 0, "the age"); };
    std::ranges::stable_sort(rows, {}, age_of);
    for (const Sheet::Row& row : rows) {
        const Point point = {age_of(row), sheet.number(row, 1, "recall")};
        with_context(sheet.where(row), [&] {
            if (point.age < 0) throw InputError("the age must be 0 or more, not {}", point.age);
            if (point.recall < 0 || point.recall > 1) {
                throw InputError("recall must be from 0 to 1, or end in %, not {}", point.recall);
            }
            if (points_.empty()) return;
            const Point& last = points_.back();
            if (point.age == last.age) throw InputError("age {} is given twice", point.age);
            if (point.recall > last.recall && !smooths) {
                throw InputError(
                    "recall rises from {} at age {} to {} at age {}; a forgetting curve never "
                    "rises, and smooth=on takes the nearest one that falls",
                    last.recall, last.age, point.recall, point.age);
            }
        });
        points_.push_back(point);
    }
    if (smooths) smooth();
    if (points_.front().age > 0) points_.insert(points_.begin(), {0, 1});
}

void CurveTable::smooth() {
    std::vector<double> measured;
    for (const Point& point : points_) measured.push_back(point.recall);
    const std::vector<double> falling = stats::decreasing_isotonic_fit(measured);
    for (std::size_t at = 0; at < points_.size(); ++at) points_[at].recall = falling[at];
}

double CurveTable::at(double age) const {
    const auto after = std::ranges::upper_bound(points_, age, {}, &Point::age);
    if (after == points_.end()) return points_.back().recall;
    const Point& before = *(after - 1);
    return std::lerp(before.recall, after->recall, (age - before.age) / (after->age - before.age));
}

}  // namespace cardlab::memory
