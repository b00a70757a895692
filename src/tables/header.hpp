#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cardlab {

// Finds a table's columns by name. Case and the choice of `-`, `_` or a blank never matter. Where
// no cell matches in that way, all else but letters and digits is ignored too, so that `playerid`
// finds "Player ID #".
class Header {
public:
    using Column = std::optional<std::size_t>;
    using Names = std::span<const std::string_view>;

    explicit Header(std::vector<std::string> cells = {});

    const std::vector<std::string>& cells() const { return cells_; }

    // The leftmost column that has one of the names.
    Column find(Names names) const;
    Column find(std::string_view name) const { return find(Names(&name, 1)); }
    // The leftmost column whose first word is `word`, as in "run_id", and that is not one of a
    // numbered series, as "run_2" is.
    Column find_by_first_word(std::string_view word) const;

private:
    std::vector<std::string> cells_;
    std::vector<std::string> close_keys_;
    std::vector<std::string> loose_keys_;
};

}  // namespace cardlab
