#include "base/numbers.hpp"
#include "base/text_table.hpp"
#include "base/unicode.hpp"
#include "cards/uno_names.hpp"
#include "cli/commands.hpp"
#include "plan/planners.hpp"
#include "terminal/console.hpp"

namespace cardlab::cli {
namespace {

// A row for `cardlab audit` to read back, which knows a label by its printable form too.
std::string as_cell(const std::string& text) {
    const std::string label = printable(text);
    const bool is_plain = label.find_first_of(",;|\t\"'#[](){}") == std::string::npos;
    return is_plain ? label : '"' + replaced(label, "\"", "\"\"") + '"';
}

}  // namespace

int run_deal(const Invocation& call) {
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
        print(width == 0 ? joined(cells, ",") + "\n"
                         : (index > 0 ? "\n" : "") + board_text(cells, width));
    }
    return kDone;
}

}  // namespace cardlab::cli
