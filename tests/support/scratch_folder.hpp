#pragma once

#include "shardmaze/store/files.hpp"

#include <random>

namespace shardmaze {

/// An empty folder that goes when this does. Its name is not ASCII, as many people's are not.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directories(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / utf8_path(name); }

private:
    std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                  utf8_path("shardmaze Jörg 测试 " + std::to_string(std::random_device{}()));
};

} // namespace shardmaze
