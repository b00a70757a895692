#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "games/uno/expert/network.hpp"
#include "games/uno/train/network_file.hpp"

namespace cardlab::uno {

// Plays what a learned network scores best.
class Expert {
public:
    static constexpr bool kUsesMemory = true;
    static constexpr bool kMayDraw = true;

    // In training, this callback chooses in place of the network.
    using Explore = std::function<Play(const NetworkInputs&, Rng&)>;

    static About about() {
        return {"expert",
                "A small network, trained by self-play",
                {Key::file("network", "Your own, from cardlab train uno")}};
    }

    explicit Expert(const Options& options)
        : trained_(options.has("network") ? read_network(options.file("network")) : nullptr) {}
    explicit Expert(std::shared_ptr<const TrainedNetwork> trained) : trained_(std::move(trained)) {}
    explicit Expert(Explore explore) : explore_(std::move(explore)) {}

    Play play(const auto& view, Rng& rng) {
        const unsigned card = view.legal().lowest();
        const bool has_choice =
            (view.legal() - view.deck().twins_of[card]).any() || view.may_draw();
        return has_choice ? choose(view, rng) : Play{card};
    }

private:
    template <std::size_t kWords>
    [[gnu::noinline, gnu::flatten]] Play choose(const View<kWords>& view, Rng& rng) {
        if (deck_.total == 0) [[unlikely]]
            initialize(view);
        const NetworkInputs position(view, deck_,
                                     view.may_draw() && (explore_ || trained_->knows_drawing));
        return explore_ ? explore_(position, rng) : trained_->network.best_play(position);
    }

    // Runs once, since a copy of the strategy only ever plays at one table.
    template <std::size_t kWords>
    [[gnu::noinline]] void initialize(const View<kWords>& view) {
        deck_ = card_counts_of(view.deck(), Bits<kWords>::range(0, view.deck().size));
        if (!trained_ && !explore_) trained_ = shipped_network(view.players(), view.rules());
    }

    std::shared_ptr<const TrainedNetwork> trained_;
    Explore explore_;
    CardCounts deck_{};
};

}  // namespace cardlab::uno
