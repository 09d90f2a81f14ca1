#pragma once

#include "shardmaze/core/geometry.hpp"
#include "shardmaze/store/data_folder.hpp"

#include <filesystem>
#include <vector>

namespace shardmaze {

struct Picture {
    Point size{};
    /// Red, green and blue bytes, from the top row down.
    std::vector<std::uint8_t> pixels;
};

/// What has been drawn to the window and not yet presented.
Picture read_window(Point size);

/// Throws, naming the file and the cause, if it cannot be written.
void save_png(const Picture& picture, const std::filesystem::path& file);

/// A name that is not yet taken, in the player's data folder.
std::filesystem::path new_screenshot_path(const DataFolder& folder);

} // namespace shardmaze
