#pragma once

#include <variant>

#include "games/flip/bot.hpp"
#include "games/flip/set_table.hpp"
#include "games/flip/strategies.hpp"
#include "games/flip/view.hpp"
#include "options/registry.hpp"

namespace cardlab::flip {

template <StrategyFor<View<SetTable<Twins<2>>::Recall>>... Strategies>
using OneOf = std::variant<Strategies...>;

// The first strategy is the default.
using InlinedStrategy = OneOf<  //
    Greedy,                     //
    Neighbor,                   //
    Optimal,                    //
    Solved>;

template <class... Strategies>
std::variant<Strategies..., Bot> with_bot(const std::variant<Strategies...>&);

// A call out of the engine would keep its state out of registers, so the fast engines lack the bot.
using AnyStrategy = decltype(with_bot(std::declval<InlinedStrategy>()));

}  // namespace cardlab::flip
