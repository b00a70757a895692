#pragma once

#include <functional>
#include <memory>
#include <string>

namespace cardlab {

// Receives a one-line warning for the user, such as what a reader left out.
using Warn = std::function<void(const std::string&)>;

// A file that the user named. `text` is its content in UTF-8, except for a program, which has only
// a hash and a path.
struct InputFile {
    std::string name;  // as the user wrote it
    std::string hash;  // the hash of the file's bytes
    std::shared_ptr<const std::string> text;
    Warn warn;
    std::string path = {};  // set only for a program
};

}  // namespace cardlab
