#include "logs/log.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "logs/reshape.hpp"
#include "logs/sample.hpp"

namespace cardlab::logs {
namespace {

std::unique_ptr<LogReader> row_counter(LogText text, std::uint64_t rows) {
    const Warn ignore = [](const std::string&) {};
    text.options.rows = Rows{1, rows};
    text.options.hands = 0;
    try {
        return std::make_unique<LogReader>(text, ignore, true);
    } catch (const InputError&) {
        // The rows to be passed over may be from another deck.
        text.options.deck.reset();
        text.options.cards.reset();
        return std::make_unique<LogReader>(text, ignore, true);
    }
}

}  // namespace

Log::Log(std::vector<LogFile> files, LogOptions options, Warn warn)
    : files_(std::move(files)), options_(std::move(options)), warn_(std::move(warn)) {
    if (!open_next_file()) {
        throw InputError("--rows starts at {}, but the log has only {}", options_.rows->first,
                         counted(earlier_rows_, "row"));
    }
    layout_ = reader_->layout();
}

std::span<Card> Log::next() {
    while (!ended_) {
        const std::span<Card> deal =
            with_context(files_[opened_ - 1].name, [&] { return reader_->next(); });
        if (first_line_ == 0) first_line_ = options_.rows ? 1 : reader_->line();
        if (!deal.empty()) return deal;
        if (deck_change_.empty()) deck_change_ = reader_->deck_change();
        ended_ = rows() >= options_.rows.value_or(Rows()).last || !open_next_file();
    }
    return {};
}

std::string Log::where() const {
    return fmt::format("{}: line {}", files_[opened_ - 1].name, reader_->line());
}

bool Log::open_next_file() {
    std::uint64_t rows_before = reader_ ? rows() : 0;
    while (opened_ < files_.size()) {
        const LogFile& file = files_[opened_++];
        const Warn named = [this, &file](const std::string& line) {
            warn_(file.name + ": " + line);
        };
        ByteSource bytes = file.open();
        std::unique_ptr<LogReader> reader = with_context(file.name, [&] {
            const LogText decoded = LogText::decode(
                std::move(bytes), reader_ ? options_for_later_file() : options_, named);
            const std::optional<LogText> text =
                skip_to_first_row(as_rows(decoded, named), rows_before);
            return text ? std::make_unique<LogReader>(*text, named) : nullptr;
        });
        earlier_rows_ = rows_before;
        if (!reader) continue;
        const Layout& layout = reader->layout();
        if (reader_ && (layout.places != layout_.places || layout.hands != layout_.hands)) {
            throw InputError(
                "{}: its rows hold {}, and are not like the {} of the first file; audit them apart",
                file.name, counted(layout.places, "card"), layout_.places);
        }
        earlier_invalid_ = reader_ ? invalid() : 0;
        reader_ = std::move(reader);
        return true;
    }
    return false;
}

// The layout is then found from the rows that are wanted. Gives nothing if the file ends before
// them.
std::optional<LogText> Log::skip_to_first_row(LogText text, std::uint64_t& rows) const {
    if (!options_.rows) return text;
    if (rows + 1 < options_.rows->first) {
        const std::unique_ptr<LogReader> counter =
            row_counter(text, options_.rows->first - 1 - rows);
        while (!counter->next().empty()) {
        }
        rows += counter->rows();
        text.options.skip_rows = 0;
        text = LogText(counter->rest(), text.options);
        if (!Records(memory_bytes(text.start()), counter->layout().syntax.opening, 0).next())
            return std::nullopt;
    }
    text.options.rows->first = rows + 1;
    return text;
}

LogOptions Log::options_for_later_file() const {
    LogOptions options = options_;
    if (options.deck) return options;
    options.deck = layout_.deck;
    options.deck_is_inherited = layout_.deck_inferred;
    if (is_unseen(layout_.deck->labels().back())) {
        // A later file's early rows may hold none of the known cards, so it must be laid out like
        // the first.
        options.deck = std::make_shared<const Deck>(layout_.deck->name(), labels());
        const bool is_as_read = options.picks.empty() && layout_.syntax.prefix_end == '\0';
        if (is_as_read && !options.columns) options.columns = layout_.columns;
        options.skip_rows = options.skip_rows.value_or(first_line_ - 1);
    }
    return options;
}

}  // namespace cardlab::logs
