#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cardlab/core/input_file.hpp"

namespace cardlab {

// Opens the small files that settings name. Each is read once, however many results use it, so a
// pipe works and an edit during a run changes nothing.
class InputFiles {
public:
    static constexpr std::size_t kMaxBytes = std::size_t{16} << 20;

    explicit InputFiles(Warn warn = [](const std::string&) {}) : warn_(std::move(warn)) {}

    // A copy of this object, with relative names taken from the folder that holds `path`.
    InputFiles beside(const std::string& path) const;

    // A copy of this object in which each given name opens another file, such as a saved copy.
    InputFiles with_stand_ins(std::map<std::string, std::string> paths_by_name) const;

    // Sets the encoding of the files that any copy of this object opens from now on. With
    // `keeps_utf8`, a file that is valid UTF-8 is still read as that.
    void assume_encoding(const std::string& encoding, bool keeps_utf8 = false) const;

    std::string path_of(const std::string& name) const;
    bool exists(const std::string& name) const;
    InputFile open(const std::string& name, std::size_t most_bytes = kMaxBytes) const;
    // Finds a file to run, of any size.
    InputFile find_program(const std::string& name) const;

    struct Use {
        std::string name;
        std::string hash;
        std::shared_ptr<const std::string> bytes;  // null for a program, which has `path` instead
        std::string path;
    };
    // Each name and content that any copy of this object has opened since the last call.
    std::vector<Use> take_uses() const;

private:
    // The file's path, which is in the folder of CARDLAB_PROGRAMS if only that has the file.
    std::string locate(const std::string& name) const;

    void note_use(Use use) const;

    Warn warn_;
    std::string folder_;
    struct Opened {
        InputFile file;
        std::shared_ptr<const std::string> bytes;
    };
    struct Shared {
        std::map<std::string, Opened> by_path;
        std::vector<Use> uses;
        std::string encoding;
        bool keeps_utf8 = false;
    };
    std::shared_ptr<const std::map<std::string, std::string>> stand_ins_;
    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

// The hash of a file's bytes, as in InputFile::hash.
std::string hash_of_file(const std::string& path);

}  // namespace cardlab
