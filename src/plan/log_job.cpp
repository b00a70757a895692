#include "plan/log_job.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "logs/layouts/matches.hpp"
#include "logs/log_tally.hpp"
#include "plan/planners.hpp"

namespace cardlab::plan {
namespace {

logs::Flags flags_of(const Request& request) {
    logs::Flags flags;
    for (const auto& [name, given] : request.raw) {
        const bool is_switch = std::holds_alternative<bool>(request.value(name));
        if (!is_switch || request.on(name))
            flags.emplace_back("--" + replaced(name, "_", "-"), is_switch ? "" : given.back().text);
    }
    return flags;
}

logs::LogOptions log_options(const std::vector<std::string>& paths, const Request& request) {
    const auto parsed = [&](std::string_view setting, auto parse) {
        return request.parse(setting,
                             [&](std::string_view text, const InputFiles&) { return parse(text); });
    };
    request.exclude("cards", "deck");
    if (request.has("hands") && request.count("hands") > 0) {
        request.exclude("hands", "first");
        request.exclude("hands", "unordered");
    }
    logs::LogOptions options;
    if (request.has("hands")) options.hands = request.small_count("hands");
    const std::vector<std::string>& layouts = request.find("layout")->key.choices;
    options.layout = static_cast<logs::LayoutKind>(
        std::ranges::find(layouts, request.text("layout")) - layouts.begin());
    options.unordered = request.on("unordered");
    if (request.has("deck")) options.deck = Decks().of(request);
    if (request.has("cards")) options.cards = request.small_count("cards");
    if (request.has("first")) options.first = request.small_count("first");
    if (request.has("skip_rows")) options.skip_rows = request.count("skip_rows");
    if (request.has("columns")) {
        options.columns = parsed("columns", logs::Columns::parse);
        if (!options.columns) options.column_list = request.text("columns");
    }
    if (request.has("delimiter")) options.delimiter = parsed("delimiter", logs::parse_delimiter);
    if (request.has("rows")) options.rows = parsed("rows", logs::Rows::parse);
    if (request.has("encoding")) options.encoding = request.text("encoding");
    if (request.has("match")) {
        if (options.layout == logs::LayoutKind::kPbn) request.exclude("match", "layout");
        parsed("match",
               [](std::string_view text) { return logs::count_groups(std::string(text)); });
        options.match = request.text("match");
    }
    options.may_guess_deck = !request.on("fail_on_bias");
    options.paths = paths;
    options.flags = flags_of(request);
    return options;
}

ByteSource hashed(ByteSource file, std::uint64_t& hash) {
    return [&hash, file = std::move(file)](std::string& bytes) {
        const std::size_t start = bytes.size();
        const bool more = file(bytes);
        hash = hash_bytes(std::string_view(bytes).substr(start), hash);
        return more;
    };
}

// Interrupts are normally noticed as rows are counted. This class also looks for one in a long
// stretch of text without a row.
class Progress {
public:
    explicit Progress(RowsRead go_on) : go_on_(std::move(go_on)) {}

    bool after_rows(std::uint64_t rows) {
        pieces_ = 0;
        return go_on_(rows_ = rows);
    }
    ByteSource watching(ByteSource file) {
        constexpr std::size_t kMostPieces = (std::size_t{64} << 20) / kPieceBytes;
        return [this, file = std::move(file)](std::string& bytes) {
            return (++pieces_ < kMostPieces || go_on_(rows_)) && file(bytes);
        };
    }

private:
    RowsRead go_on_;
    std::uint64_t rows_ = 0;
    std::size_t pieces_ = 0;  // read since the last rows were counted
};

}  // namespace

results::Result audit_log(const std::vector<std::string>& paths, const Request& request,
                          const RowsRead& go_on, const Warn& warn) {
    const logs::LogOptions options = log_options(paths, request);
    const std::uint64_t seed = request.count("seed");
    plan_design(request, Deck::numbered(2, 1), 2);  // refuses bad flags before a pipe is drained

    std::uint64_t hash = hash_bytes("");
    Progress progress(go_on);
    std::vector<logs::LogFile> files;
    for (const std::string& path : paths) {
        if (std::ranges::count(paths, path) > 1)
            throw InputError("{} is named twice", in_quotes(path));
        files.push_back({path == "-" ? "stdin" : printable(path),
                         [&] { return progress.watching(hashed(file_bytes(path), hash)); }});
    }
    const std::string name = files.size() == 1
                                 ? files[0].name
                                 : fmt::format("{} and {} more", files[0].name, files.size() - 1);
    logs::Log log(std::move(files), options, warn);
    const logs::CardFormat& format = log.format();
    bias::Design design = plan_design(request, *format.deck, format.places(), format.hands);
    bias::Tally tally = logs::tally_log(
        log, design, seed, [&](std::uint64_t rows) { return progress.after_rows(rows); });
    // The length of an interrupted log is unknown, so its goal is set to one row more than was
    // read, which marks the result as partial.
    const std::uint64_t rows = tally.valid.rows + tally.invalid;
    const bias::Config config = {
        .shuffles = rows + (go_on(rows) ? 0 : 1),
        .seed = seed,
        .deck = format.deck->config(),
        .design = design,
        .log = bias::LogConfig{
            name, hash_text(hash),
            options.column_list.empty() ? format.columns.text() : options.column_list,
            format.deck_source != logs::CardFormat::kNamed,
            request.has("rows") ? request.text("rows") : "", log.format_text(), log.first_deal(),
            log.first_line()}};
    return {name, name, "", {}, config, {Ranges({0, rows}), std::move(tally)}};
}

}  // namespace cardlab::plan
