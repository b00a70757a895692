#include "logs/log.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "logs/detect/card_format.hpp"
#include "logs/detect/text_format.hpp"
#include "logs/hand_joiner.hpp"

namespace cardlab::logs {
namespace {

struct PassedOver {
    std::uint64_t rows;
    unsigned header_rows;
};

// Passes over up to `count` data rows.
PassedOver pass_over_rows(Lookahead& rows, std::uint64_t count, const LogText& text,
                          const TextFormat& text_format, LogOptions options, const Warn& warn) {
    // Of these rows only the number matters, and so only a doubt about a header.
    const Warn of_header = [&](const std::string& line) {
        if (contains(line, "pass --skip-rows")) warn(line);
    };
    options.rows = Rows{1, count};
    options.layout = LayoutKind::kRows;
    options.hands = 0;
    options.may_guess_deck = true;
    CardFormat format;
    try {
        format = find_card_format(rows, text, text_format, options, of_header);
    } catch (const InputError&) {
        // The rows to be passed over may be from another deck.
        options.deck.reset();
        options.cards.reset();
        format = find_card_format(rows, text, text_format, options, of_header);
    }
    LogReader counter(rows, format, options, of_header, true);
    while (!counter.next().empty()) {
    }
    return {counter.rows(), counter.header_rows()};
}

}  // namespace

struct Log::OpenFile {
    OpenFile(TextFormat format, std::unique_ptr<Lookahead> source, CardFormat cards,
             const LogOptions& options, const Warn& warn)
        : text_format(std::move(format)),
          rows(std::move(source)),
          reader(*rows, std::move(cards), options, warn),
          deals(reader, warn) {}

    TextFormat text_format;
    std::unique_ptr<Lookahead> rows;
    LogReader reader;
    HandJoiner deals;
};

Log::Log(std::vector<LogFile> files, LogOptions options, Warn warn)
    : files_(std::move(files)), options_(std::move(options)), warn_(std::move(warn)) {
    if (!open_next_file()) {
        throw InputError("--rows starts at {}, but the log has only {}",
                         options_.rows.value_or(Rows()).first, counted(earlier_rows_, "row"));
    }
    format_ = file_->reader.format();
    const TextFormat& text_format = file_->text_format;
    has_plain_columns_ = !text_format.yields_only_cards() && text_format.prefix_end == '\0';
    format_text_ = text_format.text();
    if (format_.columns.begin > 0 || format_.columns.end != Columns::kToTheEnd) {
        const std::vector<std::string>& keys = text_format.json.keys;
        const Columns read = {format_.columns.begin, format_.columns.begin + format_.cards_in_row};
        const bool has_keys = text_format.keys_name_columns() && read.end <= keys.size();
        format_text_ +=
            has_keys
                ? fmt::format(", keys {} to {}", keys[read.begin], keys[read.end - 1])
                : fmt::format(", {} {}", text_format.selection ? "cards" : "columns", read.text());
    }
    if (format_.rows_in_deal > 1)
        format_text_ += fmt::format(", {} rows to a deal", format_.rows_in_deal);
}

Log::~Log() = default;

std::span<Card> Log::next() {
    while (!ended_) {
        const std::span<Card> deal =
            with_context(files_[opened_ - 1].name, [&] { return file_->deals.next(); });
        if (!deal.empty()) {
            if (first_line_ != 0) return deal;
            first_line_ = file_->deals.line();
            for (const Card card : deal)
                first_deal_.push_back(labels()[format_.deck->label_of(card)]);
            return deal;
        }
        if (deck_change_.empty()) deck_change_ = file_->reader.deck_change();
        header_rows_ = std::max(header_rows_, file_->reader.header_rows());
        ended_ = rows() >= options_.rows.value_or(Rows()).last || !open_next_file();
    }
    return {};
}

std::uint64_t Log::invalid() const {
    return earlier_invalid_ + file_->reader.invalid();
}

std::uint64_t Log::rows() const {
    return earlier_rows_ + file_->reader.rows();
}

const std::vector<std::string>& Log::labels() const {
    return file_->reader.labels();
}

std::string Log::where() const {
    return fmt::format("{}: line {}", files_[opened_ - 1].name, file_->deals.line());
}

bool Log::open_next_file() {
    std::uint64_t rows_before = file_ ? rows() : 0;
    while (opened_ < files_.size()) {
        const LogFile& file = files_[opened_++];
        ByteSource bytes = file.open();
        std::unique_ptr<OpenFile> opened =
            with_context(file.name, [&] { return open(file, std::move(bytes), rows_before); });
        if (!opened) continue;
        const CardFormat& format = opened->reader.format();
        if (file_ && (format.places() != format_.places() || format.hands != format_.hands)) {
            throw InputError(
                "{}: its rows hold {}, and are not like the {} of the first file; audit them apart",
                file.name, counted(format.places(), "card"), format_.places());
        }
        earlier_invalid_ = file_ ? invalid() : 0;
        earlier_rows_ = rows_before;
        file_ = std::move(opened);
        return true;
    }
    if (!file_) earlier_rows_ = rows_before;
    return false;
}

// The cards are found from the rows that are wanted. Gives null if the file ends before them.
std::unique_ptr<Log::OpenFile> Log::open(const LogFile& file, ByteSource bytes,
                                         std::uint64_t& rows_before) {
    const Warn warn = [this, &file](const std::string& line) { warn_(file.name + ": " + line); };
    LogOptions options = file_ ? options_for_later_file() : options_;
    const LogText text(std::move(bytes), options, warn);
    const TextFormat text_format = find_text_format(text, options, warn);
    options = options_for_rows(options, text_format);
    auto rows = std::make_unique<Lookahead>(text.all_rows(text_format, warn));
    if (options.rows && rows_before + 1 < options.rows->first) {
        const PassedOver passed = pass_over_rows(*rows, options.rows->first - 1 - rows_before, text,
                                                 text_format, options, warn);
        rows_before += passed.rows;
        header_rows_ = std::max(header_rows_, passed.header_rows);
        options.skip_rows = 0;
        if (rows->preview().next() == nullptr) return nullptr;
    }
    options.rows = Rows{rows_before + 1, options.rows.value_or(Rows()).last};
    CardFormat cards = find_card_format(*rows, text, text_format, options, warn);
    return std::make_unique<OpenFile>(text_format, std::move(rows), std::move(cards), options,
                                      warn);
}

LogOptions Log::options_for_later_file() const {
    LogOptions options = options_;
    if (options.deck) return options;
    options.deck = format_.deck;
    options.deck_is_inherited = format_.deck_source != CardFormat::kNamed;
    options.deck_is_guessed = format_.deck_source == CardFormat::kGuessed;
    if (is_unseen(format_.deck->labels().back())) {
        // A later file's early rows may hold none of the known cards, so the first file's layout
        // has to say where they are.
        options.deck = std::make_shared<const Deck>(format_.deck->name(), labels());
        if (has_plain_columns_ && !options.columns) options.columns = format_.columns;
        options.header_rows_of_earlier_files = header_rows_;
        if (!options.rows && first_line_ > 0) options.lines_above_first_deal = first_line_ - 1;
    }
    return options;
}

}  // namespace cardlab::logs
