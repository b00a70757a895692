#include "report/catalog.hpp"

#include <algorithm>

#include "base/text_table.hpp"
#include "bias/tests.hpp"
#include "cards/built_in_decks.hpp"
#include "games/game_type.hpp"
#include "io/csv_row.hpp"
#include "io/json.hpp"
#include "plan/experiment_file.hpp"
#include "report/schema.hpp"

namespace cardlab::report {
namespace {

struct Section {
    std::string topic;
    std::string title;
    std::vector<About> entries;
    std::vector<Key> common_keys = {};
};

template <class Product>
std::vector<About> abouts(const Registry<Product>& registry) {
    std::vector<About> all;
    for (const auto& entry : registry.entries()) all.push_back(entry.about);
    return all;
}

std::vector<Section> sections() {
    std::vector<About> decks;
    std::vector<About> tests;
    std::vector<About> examples;
    for (const BuiltInDeck& deck : built_in_decks()) {
        decks.push_back({std::string(deck.name), std::string(deck.summary)});
    }
    for (const bias::Test& test : bias::all_tests()) {
        tests.push_back({std::string(test.name), std::string(test.detects)});
    }
    for (const plan::Example& example : plan::examples()) {
        // Each file opens with its question, as a comment.
        examples.push_back({std::string(example.name), std::string(trimmed(example.text.substr(
                                                           2, example.text.find('\n') - 2)))});
    }
    std::vector<Key> player_keys = memory::profile_keys();
    for (const Key& key : games::listing_keys()) player_keys.push_back(key);

    std::vector<Section> all = {
        {"models", "Memory models (-p MODEL:key=value)", abouts(memory::models()), player_keys}};
    for (const games::GameType* type : games::game_types()) {
        const games::GameAbout& game = type->about();
        all.push_back({"strategies",
                       game.title + " strategies (strategy=); the first is the default",
                       abouts(game.strategies), game.player_keys});
    }
    for (const games::GameType* type : games::game_types()) {
        all.push_back({"rules", type->about().title + " rules (--rules)", type->about().rules});
    }
    all.push_back({"shuffles",
                   "Shuffles (-a, --shuffle); + chains them",
                   abouts(shuffle::algorithms()),
                   {shuffle::passes_key("1")}});
    all.push_back({"decks", "Decks (--deck)", decks});
    all.push_back({"tests", "Shuffle tests (--tests), and what each sees", tests});
    all.push_back({"experiments", "Example experiments (cardlab run NAME)", examples});
    return all;
}

std::string section_text(const Section& section) {
    TextTable table("l");
    const auto add_keys = [&](const std::vector<Key>& keys) {
        for (const Key& key : keys) {
            const bool is_obvious = key.type == Key::Type::kText || key.type == Key::Type::kFile ||
                                    key.type == Key::Type::kProgram;
            table.add({fmt::format("  {}={}", key.name, key.fallback),
                       "  " + key.help + (is_obvious ? "" : fmt::format(" ({})", key.accepted()))});
        }
    };
    for (const About& about : section.entries) {
        table.add({about.name, about.summary});
        add_keys(about.keys);
    }
    if (!section.common_keys.empty()) table.add({"(with any)"});
    add_keys(section.common_keys);
    return section.title + "\n" + table.text("  ");
}

Json entry_json(const About& about, const std::vector<Key>& common_keys) {
    Json keys = Json::object();
    for (const std::vector<Key>* list : {&about.keys, &common_keys}) {
        for (const Key& key : *list) {
            keys.emplace(
                key.name,
                Json{{"default", key.fallback}, {"accepts", key.accepted()}, {"help", key.help}});
        }
    }
    return {{"name", about.name}, {"summary", about.summary}, {"keys", keys}};
}

}  // namespace

std::vector<std::string> catalog_topics() {
    std::vector<std::string> topics;
    for (const Section& section : sections()) {
        if (topics.empty() || topics.back() != section.topic) topics.push_back(section.topic);
    }
    return topics;
}

void write_catalog(std::string_view topic, std::string_view format, const Sink& sink) {
    if (topic == "schema") return write_experiment_schema(sink);
    std::vector<Section> chosen = sections();
    std::erase_if(chosen,
                  [&](const Section& section) { return !topic.empty() && section.topic != topic; });
    if (chosen.empty()) throw InputError("{}", unknown_name("topic", topic, catalog_topics()));
    std::vector<std::string> texts;
    std::string csv = CsvRow().add("topic", "name", "summary").line();
    Json json;
    for (const Section& section : chosen) {
        texts.push_back(section_text(section));
        for (const About& about : section.entries) {
            csv += CsvRow().add(section.topic, about.name, about.summary).line();
            json[section.topic].push_back(entry_json(about, section.common_keys));
        }
    }
    sink(format == "json" ? json.dump(2) + "\n" : format == "csv" ? csv : joined(texts, "\n"));
}

}  // namespace cardlab::report
