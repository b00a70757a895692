#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <thread>

#include "base/text.hpp"
#include "cli/arguments.hpp"
#include "cli/instruction_set.hpp"
#include "io/byte_source.hpp"
#include "terminal/console.hpp"
#include "terminal/exit_code.hpp"

namespace cardlab::cli {
namespace {

using namespace terminal;

// The system limits a word to 128 KiB, which a long sweep passes. So the Python package may put
// all words into a file, each ended by a null byte.
std::vector<std::string> with_words_of_file(std::vector<std::string> words) {
    if (words.size() != 3 || words[1] != "--words-from") return words;
    const std::string text = read_all(file_bytes(words[2]), InputFiles::kMaxBytes);
    words.resize(1);
    for (const std::string_view word : split(text, '\0')) words.emplace_back(word);
    words.pop_back();
    return words;
}

int dispatch(std::vector<std::string> words, const exec::Cluster& cluster) {
    const std::optional<Invocation> invocation =
        parse_arguments({std::move(words), InputFiles(warn), cluster});
    if (!invocation) return kDone;
    const auto& [command, call] = *invocation;
    if (call.request.turns_on("progress")) treat_status_as_terminal();
    return command.runs_on_every_rank || cluster.leads() ? command.run(call) : kDone;
}

// A rank that fails exits without finalizing MPI, and the launcher then ends the others. Most
// errors hit every rank alike, so the other ranks wait, to let the leader report the error first.
int fail(const exec::Cluster& cluster, std::string_view message, int code) {
    if (!cluster.leads()) std::this_thread::sleep_for(std::chrono::seconds(5));
    say("error", cluster.leads() ? std::string(message)
                                 : fmt::format("rank {}: {}", cluster.rank(), message));
    return code;
}

int run_to_exit_code(std::vector<std::string> words) {
    stop_with_parent_if_asked();
    exec::Cluster cluster;
    try {
        cluster = exec::Cluster::join();
        if (!cluster.leads()) mute_warnings();
        const int code = dispatch(with_words_of_file(std::move(words)), cluster);
        flush_output();
        cluster.leave();
        return code;
    } catch (const InputError& error) {
        return fail(cluster, error.what(), kBadInput);
    } catch (const OutputClosed&) {
        return kInterrupted + (interrupting_signal() != 0 ? interrupting_signal() : SIGPIPE);
    } catch (const std::bad_alloc&) {
        return fail(cluster, "out of memory; try fewer threads, results or cards", kFailed);
    } catch (const std::exception& error) {
        return fail(cluster, error.what(), kFailed);
    }
}

}  // namespace
}  // namespace cardlab::cli

int main(int argc, char** argv) {
#ifdef CARDLAB_INSTALLED_VARIANTS
    cardlab::cli::switch_to_best_instruction_set(argv, CARDLAB_INSTALLED_VARIANTS);
#endif
    const int code = cardlab::cli::run_to_exit_code({argv, argv + argc});
    // A thread may still be in the middle of a very long game, and must not see statics destroyed.
    if (code != cardlab::terminal::kDone) {
        std::fflush(stdout);
        std::quick_exit(code);
    }
    return code;
}
