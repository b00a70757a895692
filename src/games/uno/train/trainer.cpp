#include "games/uno/train/trainer.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <deque>

#include "games/uno/engine.hpp"
#include "games/uno/registry.hpp"
#include "games/uno/rule_presets.hpp"
#include "games/uno/train/learner.hpp"
#include "games/uno/train/training_state.hpp"
#include "io/json.hpp"

namespace cardlab::uno {
namespace {

constexpr std::size_t kLeastParts = 32;
constexpr std::uint64_t kGamesPerPart = 16;

// The learning rate and the entropy bonus decay linearly over training.
constexpr float kFirstLearningRate = 0.01F;
constexpr float kFirstEntropyBonus = 0.01F;
constexpr float kLastEntropyBonus = 0.002F;

// The seats cycle through these memory models, so that one network serves every model.
constexpr auto kMemories =
    std::to_array<const char*>({"perfect", "perfect", "none", "perfect", "perfect", "decay",
                                "perfect", "perfect", "none", "perfect", "random"});

games::Player expert_with(const games::GameType& game, const char* memory, const Expert& expert) {
    games::Player player =
        games::parse_player(game, std::string(memory) + ":strategy=expert", InputFiles());
    player.strategy = AnyStrategy(expert);
    return player;
}

void randomize(Network& network, Rng& rng) {
    const auto fill = [&](Layer& layer, double spread) {
        for (float& weight : layer.units)
            weight = static_cast<float>(spread * (2 * rng.unit() - 1));
    };
    for (Layer& layer : network.from_input) fill(layer, 0.2);
    fill(network.to_score, 0.05);
}

}  // namespace

// One table, with the learners in its seats.
struct Trainer::Part {
    Part(const TrainingTable& table, std::size_t first_memory, const ActorCritic& model)
        : setup(table.empty) {
        for (unsigned player = 0; player < table.players; ++player) {
            Learner& learner = learners.emplace_back(model);
            const Expert::Explore explore = [&learner](const NetworkInputs& position, Rng& rng) {
                return learner.explore(position, rng);
            };
            setup.add(expert_with(setup.type(),
                                  kMemories[(first_memory + player) % kMemories.size()],
                                  Expert(explore)));
        }
        engine = make_engine(setup);
    }

    void play(std::uint64_t first, std::uint64_t end, float entropy_bonus) {
        const auto clear = [](auto units) { units.setZero(); };
        for_each_layer(clear, gradient.actor);
        for_each_layer(clear, gradient.critic);
        const auto players = static_cast<double>(learners.size());
        for (std::uint64_t game = first; game < end; ++game) {
            const games::Outcome outcome = engine(game);
            // A reward has mean 0, and about the same spread at any table.
            for (unsigned seat = 0; seat < learners.size(); ++seat) {
                const double over_even = outcome.share_of(seat) * players - 1;
                learners[outcome.seating[seat]].learn(
                    static_cast<float>(over_even / std::sqrt(4 * (players - 1))), entropy_bonus,
                    gradient);
            }
        }
    }

    ActorCritic gradient;
    games::Setup setup;
    std::deque<Learner> learners;
    games::Engine engine;
};

Trainer::Trainer(const std::vector<TrainingTable>& tables, std::uint64_t games,
                 const TrainedNetwork* start)
    : games_(games),
      knows_drawing_(start != nullptr && start->knows_drawing),
      state_(std::make_unique<TrainingState>()) {
    // No game has this index.
    Rng rng(tables[0].empty.config.seed, ~std::uint64_t{0}, Stream::kPlay);
    randomize(state_->model.actor, rng);
    randomize(state_->model.critic, rng);
    if (start != nullptr) state_->model.actor = start->network;
    state_->average = state_->model.actor;

    for (std::size_t round = 0; parts_.size() < kLeastParts; ++round) {
        for (std::size_t at = 0; at < tables.size(); ++at) {
            parts_.push_back(std::make_unique<Part>(tables[at], round * tables[at].players + 3 * at,
                                                    state_->model));
            knows_drawing_ |= !rules_from(tables[at].empty.config.rules).must_play;
        }
    }
}

Trainer::~Trainer() = default;

void Trainer::play_batch(const InParallel& in_parallel) {
    const auto left = static_cast<float>(1 - static_cast<double>(state_->games_played) /
                                                 static_cast<double>(games_));
    const float entropy_bonus = kLastEntropyBonus + left * (kFirstEntropyBonus - kLastEntropyBonus);
    const auto start_of = [&](std::size_t part) {
        return std::min(state_->games_played + part * kGamesPerPart, games_);
    };
    in_parallel(parts_.size(), [&](std::size_t part) {
        parts_[part]->play(start_of(part), start_of(part + 1), entropy_bonus);
    });
    state_->games_played = start_of(parts_.size());
    update(kFirstLearningRate * left);
}

void Trainer::update(float rate) {
    ActorCritic& total = parts_[0]->gradient;
    const auto add = [](auto sum, const auto& more) { sum += more; };
    for (std::size_t part = 1; part < parts_.size(); ++part) {
        for_each_layer(add, total.actor, parts_[part]->gradient.actor);
        for_each_layer(add, total.critic, parts_[part]->gradient.critic);
    }
    state_->for_actor.step(state_->model.actor, total.actor, rate);
    state_->for_critic.step(state_->model.critic, total.critic, rate);

    // The moving average spans about a twentieth of the batches so far.
    const float weight = 20.0F / static_cast<float>(++state_->batches + 19);
    for_each_layer([&](auto average, const auto& now) { average += weight * (now - average); },
                   state_->average, state_->model.actor);
}

std::uint64_t Trainer::games_played() const {
    return state_->games_played;
}

Json Trainer::saved_state() const {
    return save_state(*state_);
}

void Trainer::restore(const Json& saved) {
    load_state(saved, *state_);
}

TrainedNetwork Trainer::result() const {
    return as_saved({state_->average, knows_drawing_});
}

std::uint64_t wins_against_smart(const TrainedNetwork& trained, const TrainingTable& table,
                                 std::uint64_t games, const InParallel& in_parallel) {
    games::Setup setup = table.empty;
    // Evaluation uses other deals than training did.
    setup.config.seed = ~setup.config.seed;
    setup.add(expert_with(setup.type(), "perfect",
                          Expert(std::make_shared<const TrainedNetwork>(trained))));
    while (setup.players.size() < table.players)
        setup.add(games::parse_player(setup.type(), "perfect", InputFiles()));
    std::atomic<std::uint64_t> wins = 0;
    in_parallel(kLeastParts, [&](std::size_t part) {
        const games::Engine engine = make_engine(setup);
        for (std::uint64_t game = part; game < games; game += kLeastParts) {
            const games::Outcome outcome = engine(game);
            for (unsigned seat = 0; seat < table.players; ++seat) {
                if (outcome.seating[seat] == 0 && outcome.winners == 1U << seat) ++wins;
            }
        }
    });
    return wins;
}

}  // namespace cardlab::uno
