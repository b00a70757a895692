#include "io/output_file.hpp"

#include <cerrno>
#include <cstring>
#include <random>
#include <string>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "io/byte_source.hpp"
#include "io/descriptor.hpp"

namespace cardlab {
namespace {

namespace fs = std::filesystem;

constexpr const char* kOpenFiles = "/proc/self/fd";

fs::path folder_of(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

// The file name is cut so that the temporary name stays under the usual limit of 255 bytes.
std::string temporary_prefix(const fs::path& path) {
    return fmt::format(".{}.cardlab-", leading_characters(path.filename().string(), 50));
}

fs::path temporary_name(const fs::path& path) {
    std::random_device chance;
    return folder_of(path) /
           fmt::format("{}{:08x}{:08x}", temporary_prefix(path), chance(), chance());
}

// A writer locks its temporary file, so one that can be locked was left by a killed run.
void remove_abandoned(const fs::path& path) {
    const std::string prefix = temporary_prefix(path);
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_of(path), ignored)) {
        if (!entry.path().filename().string().starts_with(prefix)) continue;
        const Descriptor file(
            open(entry.path().c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
        if (file.number() >= 0 && flock(file.number(), LOCK_EX | LOCK_NB) == 0)
            unlink(entry.path().c_str());
    }
}

void copy_permissions(int descriptor, const fs::path& path, std::optional<fs::perms> otherwise) {
    struct stat old = {};
    if (stat(path.c_str(), &old) == 0) {
        // Only root may change a file's owner. Other users may change only the group, to one of
        // their own.
        for (const uid_t owner : {old.st_uid, geteuid()}) {
            if (fchown(descriptor, owner, old.st_gid) == 0) break;
        }
        fchmod(descriptor, old.st_mode & ACCESSPERMS);
    } else if (otherwise) {
        fchmod(descriptor, static_cast<mode_t>(*otherwise) & ACCESSPERMS);
    }
}

bool have_same_bytes(const fs::path& a, const fs::path& b) {
    std::error_code failed;
    if (fs::file_size(a, failed) != fs::file_size(b, failed) || failed) return false;
    const ByteSource first = file_bytes(a);
    const ByteSource second = file_bytes(b);
    while (true) {
        std::string ours;
        std::string theirs;
        if (!first(ours) || !second(theirs)) return true;
        if (ours != theirs) return false;
    }
}

// The rename itself is durable only once the folder is synced. Not every file system can sync one.
void sync_folder(const fs::path& folder) {
    const Descriptor opened(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (opened.number() >= 0) fsync(opened.number());
}

}  // namespace

OutputFile::OutputFile(const fs::path& path, const Options& options)
    : path_(path), may_replace_(options.may_replace) {
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored)) {
        path_ = fs::canonical(path);  // keeps a symbolic link
    } else if (fs::exists(path, ignored)) {
        is_direct_ = true;
    } else if (fs::is_symlink(path, ignored)) {
        path_ = folder_of(path) / fs::read_symlink(path);
    }
    file_ = is_direct_ ? std::fopen(path.c_str(), "wbe") : fdopen(open_temporary(options), "wb");
    if (file_ == nullptr) fail();
}

int OutputFile::open_temporary(const Options& options) {
    remove_abandoned(path_);
    int descriptor = -1;
    if (!options.use_temporary_name && access(kOpenFiles, X_OK) == 0) {
        descriptor = open(folder_of(path_).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, DEFFILEMODE);
    }
    if (descriptor < 0) {
        temporary_ = temporary_name(path_);
        descriptor = open(temporary_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, DEFFILEMODE);
        if (descriptor < 0) fail();
    }
    flock(descriptor, LOCK_EX | LOCK_NB);
    copy_permissions(descriptor, path_, options.permissions);
    return descriptor;
}

OutputFile::~OutputFile() {
    if (!temporary_.empty()) unlink(temporary_.c_str());
    if (file_ != nullptr) std::fclose(file_);
}

void OutputFile::write(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), file_) != text.size()) fail();
}

void OutputFile::flush() {
    if (std::fflush(file_) != 0) fail();
}

void OutputFile::commit() {
    flush();
    if (is_direct_) return;
    if (fsync(fileno(file_)) != 0) fail();
    if (temporary_.empty()) {
        temporary_ = temporary_name(path_);
        const std::string unnamed = fmt::format("{}/{}", kOpenFiles, fileno(file_));
        if (linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0)
            fail();
    }
    if (have_same_bytes(temporary_, path_)) return;
    if (!may_replace_) {
        name_without_replacing();
    } else if (std::rename(temporary_.c_str(), path_.c_str()) != 0) {
        fail();
    }
    sync_folder(folder_of(path_));
}

// Unlike a rename, a link fails if its name is taken.
void OutputFile::name_without_replacing() {
    fs::path name = path_;
    std::error_code ignored;
    for (unsigned number = 2; link(temporary_.c_str(), name.c_str()) != 0; ++number) {
        // Some file systems have no links.
        if (errno != EEXIST && !fs::exists(name, ignored)) {
            if (std::rename(temporary_.c_str(), name.c_str()) != 0) fail();
            break;
        }
        name.replace_filename(
            fmt::format("{}-{}{}", path_.stem().string(), number, path_.extension().string()));
    }
    if (name != path_) {
        throw SystemError("something else wrote {} during this run, so this run's file is {}",
                          path_.string(), name.string());
    }
}

void OutputFile::fail() const {
    throw SystemError("cannot write {}: {}", path_.string(), std::strerror(errno));
}

}  // namespace cardlab
