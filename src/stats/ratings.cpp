#include "stats/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <Eigen/Cholesky>
#include <Eigen/Core>

namespace cardlab::stats {

std::vector<Rating> rate(std::size_t players, std::span<const Pairing> pairings) {
    const auto n = static_cast<Eigen::Index>(players);
    Eigen::MatrixXd points = Eigen::MatrixXd::Constant(n, n, 0.5);
    points.diagonal().setZero();
    for (const Pairing& pairing : pairings) {
        const auto a = static_cast<Eigen::Index>(pairing.a);
        const auto b = static_cast<Eigen::Index>(pairing.b);
        points(a, b) += pairing.points_a;
        points(b, a) += pairing.points_b;
    }

    // Newton's method on the log-likelihood. The information matrix is singular, since only
    // differences matter; adding a constant to every cell pins the mean without moving them.
    const double pin = 1 / static_cast<double>(n);
    Eigen::VectorXd strength = Eigen::VectorXd::Zero(n);
    Eigen::LDLT<Eigen::MatrixXd> information;
    constexpr int kMostSteps = 2000;
    for (int step = 0; step < kMostSteps; ++step) {
        const Eigen::ArrayXXd lead =
            strength.replicate(1, n) - strength.transpose().replicate(n, 1);
        const Eigen::ArrayXXd wins =
            lead.unaryExpr([](double x) { return 1 / (1 + std::exp(-x)); });
        const Eigen::ArrayXXd surprise = points.array() * wins.transpose();
        Eigen::MatrixXd curvature =
            -(points + points.transpose()).array() * wins * wins.transpose();
        curvature.diagonal() = -curvature.rowwise().sum();
        information.compute((curvature.array() + pin).matrix());
        const Eigen::VectorXd move =
            information.solve((surprise - surprise.transpose()).rowwise().sum().matrix());
        const double longest = move.cwiseAbs().maxCoeff();
        strength += move / std::max(1.0, 2 * longest);
        if (longest < 1e-10) break;
    }

    constexpr double kEloPerLogit = 400 / std::numbers::ln10;
    std::vector<Rating> ratings;
    for (Eigen::Index player = 0; player < n; ++player) {
        const Eigen::VectorXd contrast = Eigen::VectorXd::Unit(n, player).array() - pin;
        const double variance = contrast.dot(information.solve(contrast));
        ratings.push_back({kEloPerLogit * (strength(player) - strength.mean()),
                           kEloPerLogit * std::sqrt(variance)});
    }
    return ratings;
}

}  // namespace cardlab::stats
