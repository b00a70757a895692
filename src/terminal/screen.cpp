#include "terminal/screen.hpp"

#include <cstdio>

#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.hpp"
#include "terminal/console.hpp"
#include "terminal/signals.hpp"

namespace cardlab::terminal {

Screen::~Screen() {
    if (is_on_alternate_) std::fputs("\x1b[?1049l", stdout);
    std::fflush(stdout);
}

unsigned Screen::columns() {
    winsize size = {};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void Screen::show_page(std::string_view page) {
    if (isatty(STDOUT_FILENO) == 0) {
        print("\n");
    } else {
        if (!is_on_alternate_) print("\x1b[?1049h");
        is_on_alternate_ = true;
        print("\x1b[H\x1b[2J");
    }
    print(page);
}

std::string Screen::ask(std::string_view prompt) {
    print(prompt);
    flush_output();
    std::string line;
    int typed = 0;
    while (interrupting_signal() == 0 && (typed = std::getchar()) != '\n' && typed != EOF)
        line += static_cast<char>(typed);
    const std::string_view word = trimmed(line);
    if (interrupting_signal() != 0 || (typed == EOF && line.empty()) || same_name(word, "q") ||
        same_name(word, "quit"))
        throw PersonLeft();
    return std::string(word);
}

}  // namespace cardlab::terminal
