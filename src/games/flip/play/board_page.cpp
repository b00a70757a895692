#include "games/flip/play/board_page.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/unicode.hpp"

namespace cardlab::flip {
namespace {

constexpr std::size_t kRowLabelWidth = 4;
constexpr std::size_t kGap = 2;

std::string centered(const std::string& text, std::size_t width) {
    const std::size_t spare = width + kGap - std::min(display_width(text), width);
    return std::string(spare - spare / 2, ' ') + text + std::string(spare / 2, ' ');
}

}  // namespace

std::string board_page(const Grid& grid, const std::vector<bool>& on_table,
                       std::span<const FaceUp> face_up, std::size_t cell_width) {
    std::string page(kRowLabelWidth, ' ');
    for (unsigned column = 0; column < std::min(grid.width, grid.places); ++column)
        page += centered(column_letters(column), cell_width);
    for (unsigned place = 0; place < grid.places; ++place) {
        if (place % grid.width == 0)
            page += fmt::format("\n{:>{}} ", place / grid.width + 1, kRowLabelWidth - 1);
        const auto up = std::ranges::find(face_up, place, &FaceUp::place);
        const std::string shown = up == face_up.end() ? (on_table[place] ? "#" : "")
                                  : display_width(up->label) <= cell_width ? up->label
                                                                           : "*";
        page += centered(shown, cell_width);
    }
    return page + "\n";
}

std::size_t cell_width_for(const Grid& grid, std::span<const std::string> labels,
                           unsigned columns) {
    const std::size_t narrowest = column_letters(grid.width - 1).size();
    std::size_t widest = 2;
    for (const std::string& label : labels) widest = std::max(widest, display_width(label));
    const std::size_t each =
        (std::max<std::size_t>(columns, kRowLabelWidth) - kRowLabelWidth) / grid.width;
    return std::max(narrowest, std::min(widest, each - std::min(each, kGap)));
}

}  // namespace cardlab::flip
