#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "cardlab/memory/model.hpp"
#include "memory/luck.hpp"
#include "memory/model_parts.hpp"
#include "memory/models/random.hpp"
#include "options/registry.hpp"

namespace cardlab::memory {

// Any model behind one type, so that no engine is compiled once for each.
class AnyModel {
public:
    // One player's own copy of a model.
    class State {
    public:
        virtual ~State() = default;
        virtual void sight(Fact fact, Turn now) = 0;
        virtual void drop(Fact fact) = 0;
        virtual void recall(Facts facts, Turn now, Rng& rng) = 0;
        virtual bool recalls_fact(Fact fact, Turn now, Luck luck) = 0;
        virtual void recall_each(Facts facts, Turn now, Luck luck) = 0;
    };

    template <Model T>
    explicit AnyModel(const T& model)
        : new_state([model] { return std::make_unique<StateOf<T>>(model); }),
          follows_sightings(Sights<T>),
          recalls_sets(Recalls<T>),
          recalls_each_fact(RecallsEachFact<T>) {
        if constexpr (Fades<T>) survival = [model](double age) { return model.survival(age); };
        if constexpr (std::same_as<T, Random>) recall_chance = model.chance();
        if constexpr (requires {
                          { model.parts() } -> std::same_as<ModelParts>;
                      }) {
            const ModelParts parts = model.parts();
            if (!parts.fades) survival = {};
            follows_sightings = parts.follows_sightings;
            recalls_sets = parts.recalls_sets;
            recalls_each_fact = parts.recalls_each_fact;
        }
    }

    std::function<double(double)> survival;  // empty if nothing fades
    std::optional<Chance> recall_chance;     // set if recall is one fixed chance
    std::function<std::unique_ptr<State>()> new_state;
    bool follows_sightings;
    bool recalls_sets;
    bool recalls_each_fact;

private:
    template <class T>
    class StateOf final : public State {
    public:
        explicit StateOf(T model) : model_(std::move(model)) {}

        void sight([[maybe_unused]] Fact fact, [[maybe_unused]] Turn now) override {
            if constexpr (Sights<T>) model_.sight(fact, now);
        }
        void drop([[maybe_unused]] Fact fact) override {
            if constexpr (Drops<T>) model_.drop(fact);
        }
        void recall([[maybe_unused]] Facts facts, [[maybe_unused]] Turn now,
                    [[maybe_unused]] Rng& rng) override {
            if constexpr (Recalls<T>) model_.recall(facts, now, rng);
        }
        bool recalls_fact([[maybe_unused]] Fact fact, [[maybe_unused]] Turn now,
                          [[maybe_unused]] Luck luck) override {
            if constexpr (RecallsEachFact<T>) return model_.recalls_fact(fact, now, luck.of(fact));
            return true;
        }
        void recall_each(Facts facts, Turn now, Luck luck) override {
            facts.keep_if([&](Fact fact) { return recalls_fact(fact, now, luck); });
        }

    private:
        T model_;
    };
};

const Registry<AnyModel>& models();

}  // namespace cardlab::memory
