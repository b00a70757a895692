#include "results/number_text.hpp"

#include <cmath>

#include <fmt/format.h>

namespace cardlab::results {

std::string percent(stats::Real rate, int decimals) {
    if (!rate) return "-";
    const double step = std::pow(10.0, -decimals);
    const double value = 100 * *rate;
    if (value > 0 && value < step / 2) return fmt::format("<{:.{}f}%", step, decimals);
    if (value < 100 && value >= 100 - step / 2) {
        return fmt::format(">{:.{}f}%", 100 - step, decimals);
    }
    return fmt::format("{:.{}f}%", value, decimals);
}

std::string percent_interval(const std::optional<stats::Interval>& interval) {
    return interval ? fmt::format("{:.2f} to {:.2f}", 100 * interval->low, 100 * interval->high)
                    : "-";
}

std::string signed_points(double difference) {
    const double points = 100 * difference;
    return points != 0 && std::abs(points) < 0.005 ? fmt::format("{:+.1g}", points)
                                                   : fmt::format("{:+.2f}", points);
}

std::string fixed(stats::Real value, int decimals) {
    return value ? fmt::format("{:.{}f}", *value, decimals) : "-";
}

std::string significant(stats::Real value, int digits) {
    if (!value) return "-";
    return std::abs(*value) >= std::pow(10.0, digits - 1) ? fixed(value, 0)
                                                          : fmt::format("{:.{}g}", *value, digits);
}

std::string p_value(stats::Real log10_p) {
    if (!log10_p) return "-";
    if (*log10_p > -300) return fmt::format("{:.2g}", std::pow(10.0, *log10_p));
    return fmt::format("1e{:.0f}", *log10_p);
}

}  // namespace cardlab::results
