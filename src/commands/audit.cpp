#include <unistd.h>

#include "commands/command.hpp"
#include "plan/log_job.hpp"
#include "report/progress.hpp"
#include "run/delivery.hpp"

namespace cardlab::commands {
namespace {

plan::Settings audit_settings() {
    const Setting cards = {
        Key::count("cards", "", 2, kMaxLogCards,
                   "The deck has N distinct cards, of any labels (default: inferred)"),
        "N", Setting::kChoosesDeck};
    const plan::Settings of_reading = {
        {Key::count("first", "", 1, kMaxLogCards, "Read only the first K cards of each row"), "K"},
        {Key::choice("layout", {"auto", "rows", "across", "down", "tidy", "pbn"},
                     "A shuffle a row; over many lines, read across or down; a table of run, "
                     "place and card; or bridge's PBN"),
         "L"},
        {Key::count("hands", "", 0, 64,
                    "Each row is N sorted hands; 0 says that it is in dealt order"),
         "N"},
        {Key::text("rows", "", "Test only these data rows, from 1, as in 1-500 or 501-"), "A-B"},
        {switch_key("unordered", "The order within a row means nothing")},
        {Key::count("skip_rows", "", 0, static_cast<double>(kMaxCount),
                    "Lines to pass over at the top; 0 says there is no header"),
         "N"},
        {Key::text(
             "columns", "",
             "The columns that hold cards, from 1 or by name: 3-8, b1-b6, 2,4,6 or rank+suit"),
         "LIST"},
        {Key::text("delimiter", "", "What separates cards: a character, tab or space"), "C"},
        {Key::text("match", "",
                   "Read only the lines that match; the pattern's groups hold the cards"),
         "REGEX"},
    };
    return plan::combined(
        {{cards},
         plan::shared_settings("deck tests alpha min_shuffles fail_on_bias"),
         of_reading,
         plan::shared_settings("encoding seed threads format out force progress quiet")});
}

int run_audit(const Call& call) {
    const plan::Request& request = call.request;
    if (call.operands.empty() && isatty(STDIN_FILENO) != 0) {
        throw InputError("audit needs a FILE, or - to read standard input");
    }
    run::threads_of(request);  // checked, though a log is read by one thread
    run::Destination destination(request);
    report::ProgressMeter meter(terminal::status_sink(request.on("quiet")),
                                terminal::status_is_terminal(), "row", {});
    const auto go_on = [&](std::uint64_t rows) {
        meter.update({rows, 0});
        return terminal::interrupting_signal() == 0;
    };
    terminal::catch_interrupts(true);
    results::RunState run;
    try {
        run.results.push_back(
            plan::audit_log(call.operands.empty() ? std::vector<std::string>{"-"} : call.operands,
                            request, go_on, terminal::warn));
    } catch (const InputError&) {
        // After an interrupt, the error comes from the truncated read and is not the log's fault.
        if (terminal::interrupting_signal() == 0) throw;
        terminal::print_status("Interrupted before there were shuffles to test.\n");
        return terminal::done_or_interrupted();
    }
    meter.finish(exec::progress_of(run));
    return run::deliver_run(destination, run, run::shuffles_to_judge(request, run));
}

}  // namespace

Command audit_command() {
    return {
        .name = "audit",
        .summary = "Test a log of your own shuffles for bias",
        .examples = {"./my-shuffler | cardlab audit - --fail-on-bias",
                     "audit hands.csv --deck poker52 --first 2",
                     "audit lottery.csv --cards 49 --columns b1-b6 --rows 501-",
                     R"(audit history.txt --deck poker52 --match 'Dealt to .* \[(.*)\]')"},
        .operands = "FILE|-...",
        .request = takes(audit_settings(), plan::kAudit),
        .run = run_audit,
    };
}

}  // namespace cardlab::commands
