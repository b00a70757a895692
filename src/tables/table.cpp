#include "tables/table.hpp"

namespace cardlab::tables {

bool Table::empty() const {
    struct FoundRow {};
    try {
        make_rows([](const Row& /*row*/) { throw FoundRow(); });
    } catch (const FoundRow&) {
        return false;
    }
    return true;
}

}  // namespace cardlab::tables
