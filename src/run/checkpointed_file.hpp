#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "io/output_file.hpp"
#include "run/checkpoint_timer.hpp"

namespace cardlab::run {

// One output file that long work replaces as it goes, each time as a whole.
class CheckpointedFile {
public:
    // Opens the file, so that a bad path is reported before the work begins.
    CheckpointedFile(const std::filesystem::path& path, bool may_replace);

    // Saves `text()` every few seconds. A failure is only a warning. A device or a pipe gets no
    // checkpoints, since it cannot take back what was written.
    void checkpoint_if_due(const std::function<std::string()>& text);
    void save(const std::string& text);

    bool takes_checkpoints() const { return takes_checkpoints_; }

private:
    std::unique_ptr<OutputFile> opened_;  // null after the first save
    std::filesystem::path path_;
    bool may_replace_;
    bool takes_checkpoints_;
    CheckpointTimer timer_;
};

}  // namespace cardlab::run
