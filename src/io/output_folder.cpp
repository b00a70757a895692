#include "io/output_folder.hpp"

#include <cerrno>
#include <cstring>
#include <optional>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.hpp"
#include "io/output_file.hpp"

namespace cardlab {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLockFile = ".cardlab.lock";

bool is_still_named(int descriptor, const fs::path& path) {
    struct stat held = {};
    struct stat named = {};
    return fstat(descriptor, &held) == 0 && stat(path.c_str(), &named) == 0 &&
           held.st_ino == named.st_ino;
}

std::optional<fs::perms> permissions_of(const fs::path& path) {
    std::error_code failure;
    const fs::file_status status = fs::status(path, failure);
    return failure ? std::nullopt : std::optional(status.permissions());
}

}  // namespace

OutputFolder::OutputFolder(fs::path path) : path_(std::move(path)) {
    std::error_code failure;
    fs::create_directories(path_, failure);
    if (failure) {
        throw SystemError("cannot create the folder {}: {}", path_.string(), failure.message());
    }
    // The last holder removes the lock file, perhaps between our opening and locking it.
    do {
        lock_ = Descriptor(open((path_ / kLockFile).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
        if (lock_.number() < 0) {
            throw SystemError("cannot write in {}: {}", path_.string(), std::strerror(errno));
        }
        // Some cluster file systems have no locks, and there the run goes ahead without.
        if (flock(lock_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            throw SystemError("another run is writing to {}; wait for it, or choose another --out",
                              path_.string());
        }
    } while (!is_still_named(lock_.number(), path_ / kLockFile));
}

OutputFolder::~OutputFolder() {
    remove(kLockFile);
}

bool OutputFolder::holds(std::string_view name) const {
    std::error_code ignored;
    return fs::exists(path_ / name, ignored);
}

void OutputFolder::write(std::string_view name, std::string_view like,
                         const std::function<void(const Sink&)>& content) {
    const auto before = removed_.find(name);
    OutputFile file(
        path_ / name,
        {.permissions = before != removed_.end() ? before->second : permissions_of(path_ / like)});
    content([&](std::string_view text) { file.write(text); });
    file.commit();
}

void OutputFolder::remove(std::string_view name) {
    if (const auto permissions = permissions_of(path_ / name))
        removed_[std::string(name)] = *permissions;
    unlink((path_ / name).c_str());
}

}  // namespace cardlab
