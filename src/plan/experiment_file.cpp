#include "plan/experiment_file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/stream.hpp"
#include "io/json_tree.hpp"
#include "plan/example_files.hpp"
#include "plan/sweep.hpp"

namespace cardlab::plan {
namespace {

using Type = JsonNode::Type;

const JsonNode* member(const JsonNode& object, std::string_view key) {
    const auto found = std::ranges::find(object.children, key, &JsonNode::key);
    return found == object.children.end() ? nullptr : &*found;
}

class ExperimentReader {
public:
    ExperimentReader(const InputFile& file, InputFiles files)
        : name_(file.name), files_(std::move(files)), root_(read_json_tree(file)) {
        const JsonNode* const stand_ins = member(root_, "files");
        if (stand_ins == nullptr) return;
        if (stand_ins->type != Type::kObject)
            fail(*stand_ins,
                 R"("files" takes names and their paths, as in {"deck.csv": "inputs/deck.csv"})");
        std::map<std::string, std::string> paths;
        for (const JsonNode& node : stand_ins->children) paths[node.key] = scalar(node, node.key);
        files_ = files_.with_stand_ins(std::move(paths));
    }

    Experiments read(RawSettings flags) const {
        const JsonNode* const list = member(root_, "experiments");
        if (root_.type != Type::kObject) {
            fail(root_,
                 fmt::format(R"(expected an object, as in {{"experiments": [{{"kind": "{}"}}]}})",
                             experiment_kinds().front()));
        }
        RawSettings defaults = raw_settings_in(root_, Request(experiment_settings(), kWholeFile),
                                               {"experiments", "$schema", "files", "saved_by"});
        // Version 1.1.0 saved its runs without their stream.
        if (const JsonNode* const saver = member(root_, "saved_by")) {
            const RawSetting stream = {std::to_string(games::kGeneralStream), where(*saver),
                                       files_};
            defaults.try_emplace("stream", 1, stream);
        }
        if (list == nullptr || list->type != Type::kList || list->children.empty()) {
            fail(list != nullptr ? *list : root_,
                 "\"experiments\" must be a list of one or more experiments");
        }
        if (list->children.size() > kMaxResults) {
            fail(*list, "there are more experiments than the limit of 10,000 results");
        }
        for (auto& entry : flags) {
            for (RawSetting& given : entry.second) given.shared = true;
        }
        Settings of_whole_run = experiment_settings();
        std::erase_if(of_whole_run,
                      [](const Setting& setting) { return !setting.is(Setting::kWholeRun); });
        Experiments experiments = {Request(of_whole_run), {}};
        experiments.whole_run.override_with(defaults);
        experiments.whole_run.override_with(flags);
        if (experiments.whole_run.has("encoding"))
            files_.assume_encoding(experiments.whole_run.text("encoding"));
        for (const JsonNode& entry : list->children) {
            Request request = request_for(entry);
            request.origin = where(entry);
            if (const JsonNode* const name = member(entry, "name")) {
                request.name = scalar(*name, "name");
            }
            for (const RawSettings& layer :
                 {defaults, raw_settings_in(entry, request, {"kind", "name"}), flags}) {
                request.override_with(layer);
            }
            experiments.requests.push_back(std::move(request));
        }
        return experiments;
    }

private:
    std::string where(const JsonNode& node) const { return fmt::format("{}:{}", name_, node.line); }

    [[noreturn]] void fail(const JsonNode& node, std::string_view fault) const {
        throw InputError("{}: {}", where(node), fault);
    }

    const std::string& scalar(const JsonNode& node, std::string_view key) const {
        if (node.type != Type::kScalar) {
            fail(node,
                 fmt::format("{} takes a text, a number, true or false here", in_quotes(key)));
        }
        return node.text;
    }

    // An empty request of the entry's kind.
    Request request_for(const JsonNode& entry) const {
        const JsonNode* const kind = member(entry, "kind");
        if (kind == nullptr) {
            // Check the keys first, since "kind" may be misspelled and that error is more helpful.
            raw_settings_in(entry, Request(experiment_settings()), {"kind", "name"});
            fail(entry, fmt::format("an experiment is an object with a \"kind\": {} or shuffle",
                                    joined(games::game_names())));
        }
        if (same_name(scalar(*kind, "kind"), "shuffle")) return Request::for_shuffles();
        if (const games::GameType* const game = games::find_game(kind->text))
            return Request::for_game(*game);
        fail(*kind, unknown_name("kind", kind->text, experiment_kinds()));
    }

    const Setting& setting_for(const JsonNode& node, const Request& taker,
                               std::vector<std::string> names) const {
        const bool is_top = taker.is_for(kWholeFile);
        for (const Setting& setting : taker.settings()) {
            const bool is_named =
                same_name(node.key, setting.key.name) || same_name(node.key, setting.file_key());
            if (is_named && setting.is(Setting::kFlagOnly))
                fail(node,
                     fmt::format("{} goes on the command line, not in a file", setting.flag()));
            if (is_named && setting.is(Setting::kWholeRun) && !is_top) {
                fail(node,
                     fmt::format("{} is about the whole run, and belongs at the top of the file",
                                 in_quotes(node.key)));
            }
            if (is_named) return setting;
            if (!setting.is(Setting::kFlagOnly)) names.push_back(setting.file_key());
        }
        fail(node, unknown_name("key", node.key, names));
    }

    // Every value of a list, or the one value.
    std::vector<std::string> texts_of(const JsonNode& node, std::string_view key) const {
        if (node.type != Type::kList) return {scalar(node, key)};
        if (node.children.empty()) fail(node, fmt::format("{} is an empty list", in_quotes(key)));
        std::vector<std::string> texts;
        for (const JsonNode& child : node.children) texts.push_back(scalar(child, key));
        return texts;
    }

    // Converts one sweep variable to the syntax of --sweep: VAR=a,b,c.
    std::string sweep_text(const JsonNode& axis) const {
        std::vector<std::string> values = texts_of(axis, axis.key);
        for (std::string& value : values) {
            if (axis.type == Type::kList && value.find_first_of(",\"") != std::string::npos) {
                value = '"' + replaced(value, "\"", "\"\"") + '"';
            }
        }
        return axis.key + "=" + joined(values, ",");
    }

    std::vector<RawSetting> values_of(const JsonNode& node, const Setting& setting,
                                      bool shared) const {
        std::vector<RawSetting> values;
        const auto add = [&](const JsonNode& at, const std::string& text) {
            values.push_back({text, fmt::format("{}: {}", where(at), node.key), files_, shared});
        };
        if (setting.key.name == "sweep" && node.type == Type::kObject) {
            for (const JsonNode& axis : node.children) add(axis, sweep_text(axis));
        } else if (setting.key.name == "tests") {
            add(node, joined(texts_of(node, node.key), ","));
        } else if (setting.is(Setting::kRepeated)) {
            for (const std::string& text : texts_of(node, node.key)) {
                add(node.type == Type::kList ? node.children[values.size()] : node, text);
            }
        } else if (setting.key.type == Key::Type::kCount && member(root_, "saved_by") != nullptr) {
            // Version 1.1.0 read a count such as 1,50k without its comma, and saved it as typed.
            add(node, replaced(scalar(node, node.key), ",", ""));
        } else {
            add(node, scalar(node, node.key));
        }
        return values;
    }

    RawSettings raw_settings_in(const JsonNode& object, const Request& taker,
                                const std::vector<std::string>& own_keys) const {
        RawSettings raw;
        if (object.type != Type::kObject) return raw;
        for (const JsonNode& node : object.children) {
            if (std::ranges::count(own_keys, node.key) > 0) continue;
            const Setting& setting = setting_for(node, taker, own_keys);
            if (raw.contains(setting.key.name)) {
                fail(node, fmt::format("{} is given twice", in_quotes(node.key)));
            }
            if (node.type == Type::kNull) continue;
            std::vector<RawSetting> values = values_of(node, setting, &object == &root_);
            if (!values.empty()) raw[setting.key.name] = std::move(values);
        }
        return raw;
    }

    std::string name_;
    InputFiles files_;
    JsonNode root_;
};

}  // namespace

std::vector<std::string> experiment_kinds() {
    std::vector<std::string> kinds = games::game_names();
    kinds.emplace_back("shuffle");
    return kinds;
}

std::span<const Example> examples() {
    return kExampleFiles;
}

InputFile open_experiments(const std::string& name, const InputFiles& files) {
    if (files.exists(name)) return files.open(name);
    std::vector<std::string> names;
    for (const Example& example : examples()) {
        if (example.name == name) {
            return {name, "", std::make_shared<const std::string>(example.text), nullptr};
        }
        names.emplace_back(example.name);
    }
    if (name.find_first_of("./") != std::string::npos || name == "-") return files.open(name);
    throw InputError("{}", unknown_name("file or example", name, names));
}

Experiments read_experiments(const InputFile& file, const InputFiles& files,
                             const RawSettings& flags) {
    return ExperimentReader(file, files.beside(file.name)).read(flags);
}

}  // namespace cardlab::plan
