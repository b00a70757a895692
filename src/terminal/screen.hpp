#pragma once

#include <string>
#include <string_view>

namespace cardlab::terminal {

// The person has typed q, closed the input or pressed Ctrl-C.
struct PersonLeft {};

// Shows pages on the terminal's alternate screen, which has no scrollback in which a player could
// look up earlier cards. If stdout is not a terminal, the pages are printed one after another.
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
