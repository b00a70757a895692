#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string_view>

namespace cardlab {

// An atomically written file. The file is written without a name, so that a killed run leaves
// nothing behind and two runs never meet, and is then synced and named. A device or a pipe is
// written directly.
class OutputFile {
public:
    struct Options {
        // If false and the name is taken at `commit`, `commit` saves the file under a numbered name
        // and throws.
        bool may_replace = true;
        // The permissions of a new file. A replaced file keeps its own.
        std::optional<std::filesystem::perms> permissions = {};
        // For tests. Forces the named temporary file that is otherwise used only where the file
        // system has no unnamed files, as on NFS.
        bool use_temporary_name = false;
    };

    OutputFile(const std::filesystem::path& path, const Options& options);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    // The path of the file itself, if the one given was a symbolic link.
    const std::filesystem::path& path() const { return path_; }
    // Whether the path is a device or a pipe.
    bool is_direct() const { return is_direct_; }

    void write(std::string_view text);
    void flush();
    // Syncs the file and gives it its name. An existing file with the same bytes is left untouched.
    void commit();

private:
    int open_temporary(const Options& options);
    void name_without_replacing();
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    bool may_replace_;
    bool is_direct_ = false;
    std::filesystem::path temporary_;  // empty while the file has no temporary name
    std::FILE* file_ = nullptr;
};

}  // namespace cardlab
