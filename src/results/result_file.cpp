#include "results/result_file.hpp"

#include <limits>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/byte_source.hpp"
#include "io/decoding.hpp"
#include "io/json.hpp"
#include "results/answer_json.hpp"
#include "results/balance.hpp"
#include "results/config_json.hpp"
#include "results/work_json.hpp"

namespace cardlab::results {
namespace {

// Thrown for a file that is intact but cannot be used here, such as a fit or a later format.
struct Unusable : InputError {
    using InputError::InputError;
};

constexpr std::array<const char*, 7> kSavedKeys = {"kind",  "name",   "series", "tournament",
                                                   "sweep", "config", "tally"};

std::string checksum_of_saved_keys(const Json& result) {
    Json sums = Json::array();
    for (const char* key : kSavedKeys) sums.push_back(checksum(result.at(key)));
    return checksum(sums);
}

Result load_result(const Json& saved) {
    if (saved.at("kind") == "fit")
        throw Unusable(
            "it holds fits, which do not add up; give all the logs to one \"cardlab fit\"");
    if (saved.at("checksum") != checksum_of_saved_keys(saved)) {
        throw InputError("the settings or tally of {} do not match their checksum",
                         in_quotes(saved.at("name").get<std::string>()));
    }
    const Json& tournament = saved.at("tournament");
    Result result = {saved.at("name"),
                     saved.at("series"),
                     tournament.is_null() ? "" : tournament.get<std::string>(),
                     load_sweep(saved.at("sweep")),
                     load_config(saved.at("kind").get<std::string>(), saved.at("config")),
                     {}};
    result.work = load_work(saved.at("tally"), empty_tally(result));
    if (const Json& tally = saved.at("tally"); tally.contains("streams")) {
        for (const Json& part : tally["streams"])
            result.work.streams[part.at("stream")] = load_ranges(part.at("ranges"));
    }
    if (result.is_exact())
        result.work.tally = load_answer(saved.value("answer", Json()), result.game().seats());
    return result;
}

// Loads each result as soon as it is parsed, so that only one is held as JSON at a time.
Json parse_loading_results(const std::string& text, std::vector<Result>& results) {
    std::string section;
    return Json::parse(text, [&](int depth, Json::parse_event_t event, Json& value) {
        if (depth > kMaxNesting) throw InputError("it is nested more than {} deep", kMaxNesting);
        if (depth == 1 && event == Json::parse_event_t::key) section = value;
        if (depth == 1 && section == "format" && value.is_number() && value > kFormat) {
            throw Unusable("it has format {}, and this cardlab reads format {}; upgrade cardlab",
                           value.dump(), kFormat);
        }
        if (depth != 2 || event != Json::parse_event_t::object_end || section != "results") {
            return true;
        }
        results.push_back(load_result(value));
        value = nullptr;
        return true;
    });
}

RunState parse_run(const std::string& text) {
    RunState run;
    const Json top = parse_loading_results(text, run.results);
    if (top.at("format") != kFormat || !top.at("stream").is_number_unsigned()) {
        throw InputError("its format or stream is unknown");
    }
    if (run.results.empty() || run.results.size() != top.at("results").size()) {
        throw InputError("results are missing from it");
    }
    top.at("stream").get_to(run.stream);
    for (Result& result : run.results) {
        // A result that lists no streams was played entirely on the file's stream.
        auto& streams = result.work.streams;
        if (streams.empty() && !result.work.done.empty()) streams[run.stream] = result.work.done;
    }
    for (const Json& balance : top.value("balances", Json::array()))
        run.balances.push_back(load_balance(balance));
    if (const auto shard = top.find("shard"); shard != top.end()) {
        const Json& part = shard->at("part");
        run.shard = Shard::parse(
            fmt::format("{}/{}", part.is_null() ? "1" : part.dump(), shard->at("of").dump()));
        if (part.is_null()) run.shard.part.reset();
    }
    return run;
}

}  // namespace

Json save_result(const Result& result, bool with_streams) {
    Json saved = {{"kind", result.kind()},
                  {"name", result.name},
                  {"series", result.series},
                  {"tournament", result.tournament.empty() ? Json() : Json(result.tournament)},
                  {"sweep", save_sweep(result.sweep)},
                  {"config", save_config(result.config)}};
    saved["tally"] = save_work(result.work);
    if (with_streams) {
        for (const auto& [stream, ranges] : result.work.streams)
            saved["tally"]["streams"].push_back(
                {{"stream", stream}, {"ranges", save_ranges(ranges)}});
    }
    saved["checksum"] = checksum_of_saved_keys(saved);
    if (result.is_exact()) saved["answer"] = save_answer(std::get<Answer>(result.work.tally));
    return saved;
}

RunState load_run(const std::string& path) {
    const ByteSource bytes = file_bytes(path);
    const std::string text = with_context(
        path, [&] { return read_all(decoded(bytes), std::numeric_limits<std::size_t>::max()); });
    std::string fault;
    try {
        return parse_run(text);
    } catch (const Unusable& error) {
        throw InputError("{}: {}", path, error.what());
    } catch (const InputError& error) {
        fault = error.what();
    } catch (const Json::parse_error& error) {
        fault = fmt::format("it stops being JSON at byte {}", error.byte);
    } catch (const Json::exception&) {
        fault = "a key is missing or holds the wrong kind of value";
    }
    throw InputError("{} is damaged, and is left as it is: {}", path, fault);
}

}  // namespace cardlab::results
