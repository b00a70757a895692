// Tidy tables, with a row for each card: its run, its place and its label.
#pragma once

#include "logs/layouts/row.hpp"

namespace cardlab::logs {

// A row for each run of `rows`, whose cells are RUN,PLACE,CARD, or without `has_places` RUN,CARD.
RowStream tidy_rows(RowStream rows, bool has_places);

}  // namespace cardlab::logs
