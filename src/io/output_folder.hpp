#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "base/sink.hpp"
#include "io/descriptor.hpp"

namespace cardlab {

// A folder of results, created if need be and locked against a second run.
class OutputFolder {
public:
    explicit OutputFolder(std::filesystem::path path);
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;
    ~OutputFolder();

    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
    const std::filesystem::path& path() const { return path_; }
    bool holds(std::string_view name) const;

    // Writes a file atomically. The file keeps its earlier permissions, even if it was removed
    // since, and a new file gets those of the file `like`.
    void write(std::string_view name, std::string_view like,
               const std::function<void(const Sink&)>& content);
    void remove(std::string_view name);

private:
    std::filesystem::path path_;
    Descriptor lock_;
    std::map<std::string, std::filesystem::perms, std::less<>> removed_;
};

}  // namespace cardlab
