#pragma once

#include <string>
#include <string_view>

namespace cardlab::terminal {

// The person has typed q, closed the input or pressed Ctrl-C.
struct PersonLeft {};

// Pages on the terminal's alternate screen, which has no scrollback to look a miss up in. Off a
// terminal they just follow each other.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen();

    static unsigned columns();
    void show_page(std::string_view page);
    // Throws PersonLeft.
    static std::string ask(std::string_view prompt);

private:
    bool is_on_alternate_ = false;
};

}  // namespace cardlab::terminal
