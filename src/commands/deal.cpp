#include "base/numbers.hpp"
#include "base/text_table.hpp"
#include "base/unicode.hpp"
#include "cards/uno_names.hpp"
#include "commands/command.hpp"
#include "plan/planners.hpp"

namespace cardlab::commands {
namespace {

// Quotes a label so that `cardlab audit` can read the row back. An audit also recognizes a label by
// its printable form.
std::string as_cell(const std::string& text) {
    const std::string label = printable(text);
    const bool is_plain = label.find_first_of(",;|\t\"'#[](){}") == std::string::npos;
    return is_plain ? label : '"' + replaced(label, "\"", "\"\"") + '"';
}

int run_deal(const Call& call) {
    const plan::Request& request = call.request;
    const std::shared_ptr<const Deck> deck = plan::Decks().of(request);
    const shuffle::Shuffler shuffler = request.parse("algorithm", shuffle::Shuffler::parse);
    const unsigned width = request.has("width") ? request.small_count("width") : 0;
    const std::uint64_t decks = request.count("shuffles");
    const std::uint64_t seed = request.count("seed");
    std::vector<std::string> labels =
        request.has("notation")
            ? in_notation(deck->labels(), notation_named(request.text("notation")))
            : deck->labels();
    if (width == 0) std::ranges::transform(labels, labels.begin(), as_cell);

    std::vector<Card> order;
    std::vector<std::string> cells(deck->size());
    for (std::uint64_t index = 0; index < decks; ++index) {
        bias::deal(*deck, shuffler, seed, index, order);
        std::ranges::transform(order, cells.begin(), [&](Card card) -> const std::string& {
            return labels[deck->label_of(card)];
        });
        terminal::print(width == 0 ? joined(cells, ",") + "\n"
                                   : (index > 0 ? "\n" : "") + board_text(cells, width));
    }
    return terminal::kDone;
}

}  // namespace

Command deal_command() {
    const plan::Settings own = {
        {Key::text("algorithm", "fisher-yates", "The shuffle, as riffle:passes=2+cut"), "SPEC",
         Setting::kPlain, 'a'},
        {Key::count("shuffles", "1", 1, static_cast<double>(kMaxCount), "Decks to print"), "N",
         Setting::kPlain, 'n'},
    };
    return {
        .name = "deal",
        .summary = "Print shuffled decks, as rows or as a board",
        .examples = {"deal --deck uno98 --width 14",
                     "deal -a riffle --deck poker52 -n 1e4 | cardlab audit - --deck poker52"},
        .request = takes(plan::combined(
            {own, plan::shared_settings("cards deck width notation encoding seed threads quiet")})),
        .run = run_deal,
    };
}

}  // namespace cardlab::commands
