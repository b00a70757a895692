#pragma once

#include <cstddef>
#include <deque>
#include <string>

#include "logs/layouts/row.hpp"

namespace cardlab::logs {

// Lets detection read the next rows of a stream several times, before the reader takes them.
class Lookahead final : public RowSource {
public:
    explicit Lookahead(RowStream rows) : rows_(std::move(rows)) {}

    Row* next() override;

    // Goes back to the first row that has not been taken. Rows are then kept, to be read again.
    Lookahead& preview();
    // Goes back likewise. Rows are then taken as they are read.
    void stop_preview();

private:
    struct HeldRow {
        Row row;
        std::string bytes;  // that the row's views point into
    };

    void hold(const Row& row);

    RowStream rows_;
    std::deque<HeldRow> held_;
    std::size_t at_ = 0;
    bool previews_ = false;
    bool ended_ = false;
    Row copy_;
};

}  // namespace cardlab::logs
