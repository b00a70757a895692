#include "tables/writers.hpp"

#include <stdexcept>

#include "base/text_table.hpp"
#include "io/csv_row.hpp"

namespace cardlab::tables {
namespace {

// The header, and then each row.
void for_each_line(const Table& table, const std::function<void(const Row&)>& action) {
    Row header;
    for (const Column& column : table.columns) header.emplace_back(column.name);
    action(header);
    table.make_rows([&](const Row& row) {
        if (row.size() != header.size())
            throw std::logic_error("a row does not fit its table's columns");
        action(row);
    });
}

std::string text_of(std::monostate /*undefined*/) {
    return "-";
}

std::string text_of(const auto& value) {
    return fmt::to_string(value);
}

}  // namespace

std::string as_text(const Table& table) {
    std::string alignment;
    for (const Column& column : table.columns) alignment += column.aligns_left ? 'l' : 'r';
    TextTable aligned(alignment);
    for_each_line(table, [&](const Row& row) {
        std::vector<std::string> texts;
        for (const Cell& cell : row)
            texts.push_back(
                std::visit([](const auto& value) { return text_of(value); }, cell.value));
        aligned.add(std::move(texts));
    });
    return aligned.text();
}

std::string csv_line(const Row& row) {
    CsvRow line;
    for (const Cell& cell : row)
        std::visit([&](const auto& value) { line.add(value); }, cell.value);
    return line.line();
}

void write_csv(const Table& table, const Sink& sink) {
    for_each_line(table, [&](const Row& row) { sink(csv_line(row)); });
}

}  // namespace cardlab::tables
