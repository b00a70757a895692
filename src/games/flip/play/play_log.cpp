#include "games/flip/play/play_log.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <limits>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "io/byte_source.hpp"
#include "io/csv_row.hpp"

namespace cardlab::flip {
namespace {

constexpr std::string_view kLogHeader = "game,turn,player,place,card,pairs,width";

}  // namespace

PlayLog::PlayLog(std::string path, unsigned pairs, unsigned width)
    : path_(std::move(path)),
      pairs_(pairs),
      width_(width),
      file_(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)),
      before_next_row_(std::string(kLogHeader) + "\r\n") {
    if (file_.number() < 0) throw SystemError("cannot write {}: {}", path_, std::strerror(errno));
    if (!std::filesystem::is_regular_file(path_)) return;
    if (flock(file_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        throw SystemError("{} is in use by another game", path_);
    read_earlier_games();
}

void PlayLog::read_earlier_games() {
    const std::string text = read_all(file_bytes(path_), std::numeric_limits<std::size_t>::max());
    if (text.empty()) return;
    const std::vector<std::string_view> lines = split(text, '\n');
    if (trimmed(replaced(replaced(lines[0], "\ufeff", ""), "\"", "")) != kLogHeader) {
        throw InputError(
            "{} does not start with {}, so it is left as it is; log to a new file, since fit takes "
            "several",
            path_, kLogHeader);
    }
    for (const std::string_view line : lines)
        game_ = std::max(
            game_, read_count(replaced(line.substr(0, line.find(',')), "\"", "")).value_or(0));
    before_next_row_ = text.ends_with('\n') ? "" : "\r\n";
}

void PlayLog::add_turn(unsigned turn, std::string_view player, Flip first, Flip second) {
    std::string rows = std::exchange(before_next_row_, "");
    for (const Flip& flip : {first, second})
        rows += CsvRow().add(game_, turn, player, flip.place, flip.card, pairs_, width_).line();
    append(rows);
}

// A write that fails is taken back, so that a full disk leaves only whole turns.
void PlayLog::append(const std::string& text) {
    const off_t size_before = lseek(file_.number(), 0, SEEK_END);
    for (std::string_view rest = text; !rest.empty();) {
        const ssize_t written = write(file_.number(), rest.data(), rest.size());
        if (written < 0) {
            const std::string cause = std::strerror(errno);
            const bool is_whole =
                rest.size() == text.size() || ftruncate(file_.number(), size_before) == 0;
            throw SystemError("cannot write {}: {}{}", path_, cause,
                              is_whole ? "" : "; its last turn is cut short");
        }
        rest.remove_prefix(static_cast<std::size_t>(written));
    }
}

}  // namespace cardlab::flip
