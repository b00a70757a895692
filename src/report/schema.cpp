#include "report/schema.hpp"

#include "io/json.hpp"
#include "plan/experiment_file.hpp"
#include "plan/sweep.hpp"

namespace cardlab::report {
namespace {

constexpr const char* kDefinitions = R"({
  "text": {"type": ["string", "null"]},
  "number": {"type": ["number", "string", "null"], "description": "A text may be 1M or {VAR}"},
  "switch": {"type": ["boolean", "string", "null"]},
  "list": {"type": ["array", "string", "null"], "items": {"type": "string"}, "minItems": 1},
  "sweep": {
    "type": ["object", "array", "string", "null"],
    "additionalProperties": {
      "type": ["array", "string", "number"],
      "items": {"type": ["string", "number", "boolean"]}
    },
    "items": {"type": "string"}
  }
})";

const char* definition_for(const Setting& setting) {
    if (setting.key.name == "sweep") return "sweep";
    if (setting.is(Setting::kRepeated) || setting.key.name == "tests") return "list";
    switch (setting.key.type) {
        case Key::Type::kSwitch:
            return "switch";
        case Key::Type::kChoice:
        case Key::Type::kText:
        case Key::Type::kFile:
            return "text";
        default:
            return "number";
    }
}

Json property_for(const Setting& setting) {
    Json property = {{"description", setting.key.help}};
    // Only a whole-run choice can be an enum, since any other may hold a sweep's {VAR}.
    if (setting.key.type == Key::Type::kChoice && setting.is(Setting::kWholeRun)) {
        property["enum"] = setting.key.choices;
    } else {
        property["$ref"] = fmt::format("#/$defs/{}", definition_for(setting));
    }
    return property;
}

// An object that takes the settings, these properties, and nothing else.
Json object_with(const Json& properties, const char* required) {
    return {{"$ref", "#/$defs/settings"},
            {"type", "object"},
            {"properties", properties},
            {"required", Json::array({required})},
            {"unevaluatedProperties", false}};
}

}  // namespace

void write_experiment_schema(const Sink& sink) {
    const Json text = {{"type", "string"}};
    const Json entry =
        object_with({{"kind", {{"enum", plan::experiment_kinds()}}}, {"name", text}}, "kind");
    Json top = {
        {"$schema", text},
        {"saved_by", text},
        {"files", {{"type", "object"}, {"additionalProperties", text}}},
        {"experiments",
         {{"type", "array"}, {"items", entry}, {"minItems", 1}, {"maxItems", plan::kMaxResults}}}};
    Json definitions = Json::parse(kDefinitions);
    for (const Setting& setting : plan::experiment_settings()) {
        if (setting.is(Setting::kFlagOnly)) continue;
        Json& properties =
            setting.is(Setting::kWholeRun) ? top : definitions["settings"]["properties"];
        for (const std::string& key : {setting.file_key(), setting.key.name})
            properties[key] = property_for(setting);
    }
    Json schema = {{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                   {"title", "A cardlab experiment file"},
                   {"description",
                    "Settings at the top are defaults. cardlab also takes comments, and checks "
                    "each value's range."}};
    schema.update(object_with(top, "experiments"));
    schema["$defs"] = definitions;
    sink(schema.dump(2) + "\n");
}

}  // namespace cardlab::report
