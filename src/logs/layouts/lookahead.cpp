#include "logs/layouts/lookahead.hpp"

namespace cardlab::logs {

Row* Lookahead::next() {
    for (; !previews_ && at_ > 0; --at_) held_.pop_front();
    if (at_ == held_.size()) {
        Row* const row = ended_ ? nullptr : rows_->next();
        ended_ = row == nullptr;
        if (ended_ || !previews_) return row;
        hold(*row);
    }
    copy_ = held_[at_++].row;
    return &copy_;
}

Lookahead& Lookahead::preview() {
    for (; !previews_ && at_ > 0; --at_) held_.pop_front();
    previews_ = true;
    at_ = 0;
    return *this;
}

void Lookahead::stop_preview() {
    preview();
    previews_ = false;
}

void Lookahead::hold(const Row& row) {
    HeldRow& held = held_.emplace_back(HeldRow{row, ""});
    const auto for_each_view = [&](auto visit) {
        for (std::string_view* view : {&held.row.failure, &held.row.text, &held.row.lead})
            visit(*view);
        for (std::string_view& cell : held.row.cells) visit(cell);
    };
    for_each_view([&](std::string_view view) { held.bytes += view; });
    std::string_view rest = held.bytes;
    for_each_view([&](std::string_view& view) {
        view = rest.substr(0, view.size());
        rest.remove_prefix(view.size());
    });
}

}  // namespace cardlab::logs
