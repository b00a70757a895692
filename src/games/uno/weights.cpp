#include "games/uno/weights.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "games/uno/default_weights.hpp"
#include "tables/sheet.hpp"

namespace cardlab::uno {
namespace {

struct Term {
    std::string_view name;
    float Weights::*weight;
};

constexpr auto kTerms = std::to_array<Term>({
    {"wild", &Weights::wild},
    {"wild_four", &Weights::wild_four},
    {"skip", &Weights::skip},
    {"reverse", &Weights::reverse},
    {"draw_two", &Weights::draw_two},
    {"zero", &Weights::zero},
    {"color_left", &Weights::color_left},
    {"wild_color_left", &Weights::wild_color_left},
    {"any_color_left", &Weights::any_color_left},
    {"same_rank_left", &Weights::same_rank_left},
    {"action_left", &Weights::action_left},
    {"draw_on_threat", &Weights::draw_on_threat},
    {"skip_on_threat", &Weights::skip_on_threat},
    {"follow_up", &Weights::follow_up},
    {"reverse_to_larger", &Weights::reverse_to_larger},
    {"color_surplus", &Weights::color_surplus},
    {"rank_surplus", &Weights::rank_surplus},
    {"target_lack", &Weights::target_lack},
    {"target_lack_threat", &Weights::target_lack_threat},
    {"other_lack", &Weights::other_lack},
    {"other_lack_threat", &Weights::other_lack_threat},
    {"target_named", &Weights::target_named},
    {"target_named_threat", &Weights::target_named_threat},
    {"other_named_threat", &Weights::other_named_threat},
    {"swap", &Weights::swap},
    {"swap_gain", &Weights::swap_gain},
    {"stack_last_answer", &Weights::stack_last_answer},
    {"stack_answer_left", &Weights::stack_answer_left},
});

const Term& find_term(const std::string& name) {
    std::vector<std::string> names;
    for (const Term& term : kTerms) {
        if (same_name(term.name, name)) return term;
        names.emplace_back(term.name);
    }
    throw InputError("{}", unknown_name("term", name, names));
}

WeightTable with_rows_of(const InputFile& file, WeightTable weights) {
    const Sheet sheet(file);
    std::set<std::string_view> given;
    for (const auto& row : sheet.data({{"term"}, {"two_players"}, {"more_players"}}, 1)) {
        const double two = sheet.number(row, 1, "two_players");
        const double more = sheet.number(row, 2, "more_players");
        with_context(sheet.where(row), [&] {
            const Term& term = find_term(row.cells[0]);
            if (!given.insert(term.name).second) {
                throw InputError("term {} is given twice", term.name);
            }
            if (std::max(std::abs(two), std::abs(more)) > 1e6) {
                throw InputError("a weight must be from -1e6 to 1e6");
            }
            weights.two_players.*term.weight = static_cast<float>(two);
            weights.more_players.*term.weight = static_cast<float>(more);
        });
    }
    return weights;
}

}  // namespace

const WeightTable& default_weights() {
    static const WeightTable kDefaults =
        with_rows_of({"smart-weights.csv", "",
                      std::make_shared<const std::string>(kDefaultWeightsText), nullptr},
                     {});
    return kDefaults;
}

WeightTable read_weights(const InputFile& file) {
    return with_rows_of(file, default_weights());
}

}  // namespace cardlab::uno
