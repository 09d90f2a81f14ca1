#include "shardmaze/importer/grid_finder.hpp"

#include <cstdint>
#include <cstdlib>
#include <span>

using namespace shardmaze;
using namespace shardmaze::importer;

namespace {

/// The width, the zoom across and down, the wall style, and four corners.
constexpr std::size_t header_size = 12;

/// Two bits a channel, with 0 for opaque black.
glm::u8vec4 colour_of(std::uint8_t bits) {
    const glm::ivec4 levels = glm::ivec4(bits) / glm::ivec4{1, 4, 16, 64} % 4 * 85;
    return {levels.r, levels.g, levels.b, 255 - levels.a};
}

/// A byte is a block of pixels, so that small changes make pictures with a grid.
Image image_of(std::span<const std::uint8_t> header, std::span<const std::uint8_t> blocks) {
    const int width = 1 + header[0] % 32;
    const Point zoom{1 + header[1] % 5, 1 + header[2] % 5};
    Image image{Point{width, static_cast<int>(blocks.size()) / width} * zoom};
    for_each_point(image.size, [&](Point pixel) {
        const Point block = pixel / zoom;
        image.pixels.push_back(colour_of(blocks[block.y * width + block.x]));
    });
    return image;
}

void check(const GridReading& reading) {
    const MazePlan& plan = reading.plan;
    if (plan.maze.size() != reading.guide.tiles || (plan.start && !is_floor(plan.maze, *plan.start))) {
        std::abort();
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < header_size) {
        return 0;
    }
    const std::span bytes(data, size);
    const Image image = image_of(bytes.first(header_size), bytes.subspan(header_size));
    const GridReading found = find_grid(image);
    check(found);

    GridGuide guide = found.guide;
    guide.walls = bytes[3] % 2 == 0 ? WallStyle::blocks : WallStyle::lines;
    for (std::size_t corner = 0; corner < guide.corners.size(); ++corner) {
        guide.corners[corner] += Vec2(bytes[4 + 2 * corner], bytes[5 + 2 * corner]) / 4.0f - 32.0f;
    }
    check(read_grid(image, guide));
    return 0;
}
