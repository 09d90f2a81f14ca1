#include "shardmaze/app/screenshot.hpp"

#include <SDL.h>
#include <fmt/core.h>
#include <glad/gl.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <memory>

namespace shardmaze {

Picture read_window(Point size) {
    const std::ptrdiff_t row_bytes = 3L * size.x;
    Picture picture{size, std::vector<std::uint8_t>(row_bytes * size.y)};
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, picture.pixels.data());
    const auto row = [&](int y) { return picture.pixels.begin() + y * row_bytes; };
    for (int y = 0; y < size.y / 2; ++y) {
        std::swap_ranges(row(y), row(y + 1), row(size.y - 1 - y));
    }
    return picture;
}

void save_png(const Picture& picture, const std::filesystem::path& file) {
    std::ofstream stream(file, std::ios::binary);
    const auto write = [](void* context, void* bytes, int count) {
        static_cast<std::ofstream*>(context)->write(static_cast<const char*>(bytes), count);
    };
    if (!stream ||
        stbi_write_png_to_func(write, &stream, picture.size.x, picture.size.y, 3, picture.pixels.data(), 0) ==
            0 ||
        !stream.flush()) {
        fail_to_write(file);
    }
}

std::filesystem::path new_screenshot_path(const DataFolder& folder) {
    for (int number = 1;; ++number) {
        std::filesystem::path path =
            folder.file_to_write(Shelf::screenshots, fmt::format("screenshot-{:04}", number));
        if (!std::filesystem::exists(path)) {
            return path;
        }
    }
}

} // namespace shardmaze
