#pragma once

#include "shardmaze/core/image.hpp"
#include "shardmaze/store/data_folder.hpp"

namespace shardmaze {

/// What has been drawn to the window and not yet presented.
Image read_window(Point size);

/// Throws, naming the file and the cause, if it cannot be written.
void save_png(const Image& image, const std::filesystem::path& file);

/// A name that is not yet taken.
std::filesystem::path new_screenshot_path(const DataFolder& folder);

} // namespace shardmaze
