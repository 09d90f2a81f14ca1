#include "shardmaze/app/screenshot.hpp"

#include <fmt/format.h>
#include <glad/gl.h>

#include <algorithm>
#include <fstream>

namespace shardmaze {

Image read_window(Point size) {
    Image image{size, std::vector<glm::u8vec4>(static_cast<std::size_t>(size.x) * size.y)};
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (int y = 0; y < size.y / 2; ++y) {
        std::swap_ranges(&image[{0, y}], &image[{0, y + 1}], &image[{0, size.y - 1 - y}]);
    }
    for (glm::u8vec4& pixel : image.pixels) {
        pixel.a = UINT8_MAX;
    }
    return image;
}

void save_png(const Image& image, const std::filesystem::path& file) {
    const std::string bytes = encode_png(image);
    if (!std::ofstream(file, std::ios::binary).write(bytes.data(), std::ssize(bytes)).flush()) {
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
