#include "run/checkpointed_file.hpp"

#include <utility>

#include "base/error.hpp"
#include "terminal/console.hpp"

namespace cardlab::run {

CheckpointedFile::CheckpointedFile(const std::filesystem::path& path, bool may_replace)
    : opened_(std::make_unique<OutputFile>(path, OutputFile::Options{may_replace})),
      path_(opened_->path()),
      may_replace_(may_replace),
      takes_checkpoints_(!opened_->is_direct()) {}

void CheckpointedFile::checkpoint_if_due(const std::function<std::string()>& text) {
    if (!takes_checkpoints_) return;
    timer_.run_if_due([&] {
        try {
            save(text());
        } catch (const SystemError& error) {
            terminal::warn(fmt::format("no checkpoint: {}", error.what()));
            // If something else has taken the name, each further try would leave a numbered file.
            std::error_code ignored;
            takes_checkpoints_ = may_replace_ || !std::filesystem::exists(path_, ignored);
        }
    });
}

void CheckpointedFile::save(const std::string& text) {
    const std::unique_ptr<OutputFile> file =
        opened_ ? std::move(opened_)
                : std::make_unique<OutputFile>(path_, OutputFile::Options{may_replace_});
    file->write(text);
    file->commit();
    may_replace_ = true;
}

}  // namespace cardlab::run
