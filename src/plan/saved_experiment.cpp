#include "plan/saved_experiment.hpp"

#include <algorithm>
#include <fstream>

#include "io/byte_source.hpp"
#include "io/json.hpp"
#include "plan/search.hpp"
#include "results/result_file.hpp"

namespace cardlab::plan {
namespace {

namespace fs = std::filesystem;

// Whether to save a setting in this experiment's entry. A setting that was shared by many
// experiments would be refused in an entry that has no use for it.
bool applies(const Request& request, const Setting& setting, const RawSetting& given) {
    const std::string& name = setting.key.name;
    if (setting.is(Setting::kWholeRun)) return false;
    if (name == "sweep") return uses(request, variable_named(given.text, ""));
    if (name == "balance" || name == "share") return is_balanced(request);
    if (name == "baseline") return !Grid(request).baseline_of(request).empty();
    return true;
}

// An exact experiment passes over the sampling settings at the top of the file, but refuses those
// in its own entry. So any that it was given as shared are saved in `top`.
Json entry_for(const Request& request, Json& top) {
    Json entry = {{"kind", request.is_for(kShuffle) ? "shuffle" : request.game()->about().name}};
    if (!request.name.empty()) entry["name"] = request.name;
    for (const Setting& setting : request.settings()) {
        if (!request.has(setting.key.name)) continue;
        for (const RawSetting& given : request.all(setting.key.name)) {
            if (!applies(request, setting, given)) continue;
            if (given.shared && setting.is(Setting::kSamplingOnly) && request.has("exact")) {
                top[setting.file_key()] = given.text;
            } else if (setting.is(Setting::kRepeated)) {
                entry[setting.file_key()].push_back(given.text);
            } else {
                entry[setting.file_key()] = given.text;
            }
        }
    }
    return entry;
}

Json read_saved(const fs::path& folder) {
    std::error_code ignored;
    if (!is_regular_file(folder / kSavedExperimentFile, ignored)) return {};
    const Json saved = Json::parse(std::ifstream(folder / kSavedExperimentFile), nullptr, false);
    return saved.is_object() && saved.contains("saved_by") ? saved : Json();
}

std::string text_of(const Json& saved) {
    return saved.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace

SavedExperiment::SavedExperiment(const Experiments& experiments, unsigned stream,
                                 std::span<const InputFiles::Use> inputs, const Warn& warn) {
    Json saved = {{"saved_by", "cardlab " CARDLAB_VERSION}, {"stream", stream}};
    for (const char* setting : {"shard", "program_timeout", "encoding"}) {
        if (experiments.whole_run.has(setting))
            saved[setting] = experiments.whole_run.one(setting).text;
    }
    // The names stay as they were typed, since they are part of the result.
    for (const InputFiles::Use& input : inputs) {
        if (saved["files"].contains(input.name)) {
            warn(fmt::format("two files are named {}, and {} can name only the first",
                             in_quotes(input.name), kSavedExperimentFile));
            continue;
        }
        std::error_code ignored;
        if (!input.bytes && fs::file_size(input.path, ignored) > InputFiles::kMaxBytes) {
            saved["files"][input.name] = input.path;
            continue;
        }
        // The hash in the name keeps the copy from replacing any other file.
        const std::string name =
            input.hash.substr(0, 8) + "-" + fs::path(input.name).filename().string();
        saved["files"][input.name] = fmt::format("{}/{}", kInputs, name);
        if (input.bytes) {
            copies_[name] = {*input.bytes, false};
        } else {
            add_copy(name, input.path);
        }
    }
    Json entries;
    for (const Request& request : experiments.requests)
        entries.push_back(entry_for(request, saved));
    saved["experiments"] = std::move(entries);
    text_ = text_of(saved);
}

std::optional<SavedExperiment> SavedExperiment::of_part(const fs::path& folder, unsigned stream) {
    Json saved = read_saved(folder);
    if (saved.is_null()) return std::nullopt;
    saved.erase("shard");
    if (stream >= games::kGeneralStream) saved["stream"] = stream;
    SavedExperiment experiment;
    experiment.text_ = text_of(saved);
    for (const Json& path : saved.value("files", Json::object())) {
        const fs::path copy =
            folder / kInputs / fs::path(path.is_string() ? path.get<std::string>() : "").filename();
        std::error_code ignored;
        if (is_regular_file(copy, ignored)) experiment.add_copy(copy.filename(), copy);
    }
    return experiment;
}

SavedExperiment::Copy SavedExperiment::copy_of(const fs::path& path) {
    return {read_all(file_bytes(path), InputFiles::kMaxBytes),
            (fs::status(path).permissions() & fs::perms::owner_exec) != fs::perms::none};
}

// The Python package seats an object as a script that loads the pickle beside it.
void SavedExperiment::add_copy(const std::string& name, const fs::path& path) {
    copies_[name] = copy_of(path);
    const fs::path pickle = path.string() + ".pickle";
    std::error_code ignored;
    if (fs::file_size(pickle, ignored) <= InputFiles::kMaxBytes)
        copies_[name + ".pickle"] = copy_of(pickle);
}

void SavedExperiment::write(OutputFolder& folder) const {
    if (!copies_.empty()) {
        OutputFolder inputs(folder / kInputs);
        const std::string like = fmt::format("../{}", results::kResultFile);
        for (const auto& entry : copies_) {
            const auto& [name, copy] = entry;
            inputs.write(name, like, [&](const Sink& sink) { sink(entry.second.bytes); });
            std::error_code ignored;
            if (copy.is_executable)
                fs::permissions(inputs / name, fs::perms::owner_exec, fs::perm_options::add,
                                ignored);
        }
    }
    folder.write(kSavedExperimentFile, results::kResultFile,
                 [&](const Sink& sink) { sink(text_); });
}

bool holds_saved_experiment(const fs::path& folder) {
    return !read_saved(folder).is_null();
}

}  // namespace cardlab::plan
