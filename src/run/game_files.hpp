#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "exec/cluster.hpp"
#include "exec/worker.hpp"
#include "io/output_file.hpp"
#include "plan/request.hpp"
#include "results/result.hpp"

namespace cardlab::run {

// The files of --games-csv and --moves-csv. A failure to write is held back, so that the run can
// stop and save its results first.
class GameFiles {
public:
    // Refuses a file that must not be written, but writes nothing yet.
    GameFiles(const plan::Request& whole, const exec::Cluster& cluster,
              const results::RunState& run);

    bool any() const { return games_path_ || moves_path_; }
    bool logs_moves() const { return moves_path_.has_value(); }

    void open();
    void add(const results::Result& result, std::span<const exec::PlayedGame> games);
    void commit();

    bool has_failed() const { return static_cast<bool>(failure_); }
    void throw_any_failure() const;

private:
    void attempt(std::optional<OutputFile>& file, const std::function<void(const Sink&)>& action);

    std::optional<std::string> games_path_;
    std::optional<std::string> moves_path_;
    bool force_;
    std::vector<std::string> variables_;
    std::string moves_header_;
    std::optional<OutputFile> games_;  // reset after a failed write
    std::optional<OutputFile> moves_;
    std::exception_ptr failure_;
};

}  // namespace cardlab::run
