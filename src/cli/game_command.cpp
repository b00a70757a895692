#include <optional>

#include "cli/commands.hpp"
#include "exec/tasks.hpp"
#include "games/command_report.hpp"
#include "report/progress.hpp"
#include "run/destination.hpp"
#include "terminal/console.hpp"
#include "terminal/signals.hpp"

namespace cardlab::cli {
namespace {

// The threads, the terminal and Ctrl-C, as a game's own command gets them.
class CommandHost {
public:
    explicit CommandHost(const plan::Request& request)
        : request_(request),
          threads_(threads_of(request)),
          status_(status_sink(request.on("quiet"))) {}

    games::CommandCall call_for(const Invocation& invocation, const InputFiles& files) {
        Options options;
        for (const Setting& setting : invocation.game_command->settings)
            options.add(setting.key.name, request_.value(setting.key.name));
        return {options,
                invocation.operands,
                files,
                [this](std::string_view setting) { return all_given(setting); },
                [this](std::string_view text) { write(print, text); },
                [this](std::string_view text) { write(status_, text); },
                request_.on("quiet"),
                [this](std::size_t count, const auto& task) { for_each_task(count, task); },
                [this](std::size_t count, const auto& task) { in_parallel(count, task); },
                [this](std::uint64_t done, std::uint64_t goal) {
                    return go_on("game", {done, goal});
                }};
    }

private:
    std::vector<std::string> all_given(std::string_view setting) const {
        std::vector<std::string> texts;
        for (const plan::RawSetting& given : request_.all(setting)) texts.push_back(given.text);
        return texts;
    }

    void write(const Sink& sink, std::string_view text) {
        if (meter_) meter_->clear();
        sink(text);
    }

    bool go_on(const char* unit, exec::Progress progress) {
        if (!meter_) {
            meter_.emplace(status_, status_is_terminal(), unit, progress);
            catch_interrupts();
        }
        meter_->update(progress);
        return interrupting_signal() == 0;
    }

    void for_each_task(std::size_t count,
                       const std::function<void(std::size_t, const games::Poll&)>& task) {
        go_on("step", {0, count});
        exec::run_tasks(count, threads_, task, [&](std::size_t done) {
            return go_on("step", {done, count});
        });
        meter_->clear();
    }

    void in_parallel(std::size_t count, const std::function<void(std::size_t)>& task) const {
        exec::run_tasks(
            count, threads_, [&](std::size_t at, const games::Poll&) { task(at); },
            [](std::size_t) { return true; });
    }

    const plan::Request& request_;
    unsigned threads_;
    Sink status_;
    std::optional<report::ProgressMeter> meter_;
};

}  // namespace

int run_game_command(const Invocation& call, const InputFiles& files) {
    const games::GameCommand& command = *call.game_command;
    CommandHost host(call.request);
    if (command.run != nullptr) {
        command.run(host.call_for(call, files));
        return interrupting_signal() != 0 ? kInterrupted + interrupting_signal() : kDone;
    }

    Destination destination(call.request, command.csv_files);
    try {
        destination.deliver(command.report(host.call_for(call, files)));
    } catch (const exec::TasksStopped&) {
        print_status(fmt::format("{}Interrupted.\n", status_is_terminal() ? "\n" : ""));
        return kInterrupted + interrupting_signal();
    }
    return kDone;
}

}  // namespace cardlab::cli
