#include "commands/command.hpp"
#include "io/json.hpp"
#include "report/catalog.hpp"

namespace cardlab::commands {
namespace {

// Every command with its flags, from which the Python package takes its keywords.
std::string commands_as_json() {
    Json commands = Json::object();
    for (const Command& command : all_commands()) {
        Json flags = Json::array();
        const plan::Request request = command.request(nullptr);
        for (const Setting& setting : request.settings()) {
            flags.push_back({{"flag", setting.flag()},
                             {"key", setting.file_key()},
                             {"switch", setting.key.type == Key::Type::kSwitch},
                             {"repeated", setting.is(Setting::kRepeated)},
                             {"default", setting.key.fallback},
                             {"help", setting.key.help}});
        }
        commands[command.name] = {{"summary", command.summary}, {"flags", flags}};
    }
    return Json{{"version", CARDLAB_VERSION}, {"commands", commands}}.dump(2) + "\n";
}

int run_list(const Call& call) {
    const std::string topic = call.operands.empty() ? "" : call.operands[0];
    if (topic == "commands") {
        terminal::print(commands_as_json());
    } else {
        report::write_catalog(topic, call.request.text("format"), terminal::print);
    }
    return terminal::kDone;
}

}  // namespace

Command list_command() {
    return {
        .name = "list",
        .summary = "List the models, strategies, rules, shuffles, decks, tests and experiments",
        .examples = {"list", "list models"},
        .operands = "[TOPIC]",
        .request = takes(plan::shared_settings("format quiet")),
        .run = run_list,
    };
}

}  // namespace cardlab::commands
