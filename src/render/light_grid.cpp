#include "shardmaze/render/light_grid.hpp"

#include "shardmaze/world/raycast.hpp"

namespace shardmaze {
namespace {

constexpr glm::u8vec4 no_direction{128, 128, 128, 0};

} // namespace

void LightGrid::reset(const World& world, Vec3 centre) {
    const Cell size{side, world.size().y + 1, side};
    if (size != size_) {
        size_ = size;
        const std::size_t cells = index_of(size - 1) + 1;
        samples_.assign(cells, {});
        colour_texels_.assign(cells, {});
        direction_texels_.assign(cells, no_direction);
        lit_.clear();
    }
    for (const std::size_t index : lit_) {
        samples_[index] = {};
        colour_texels_[index] = {};
        direction_texels_[index] = no_direction;
    }
    lit_.clear();
    origin_ = cell_at(horizontal(centre)) - Cell{side / 2, 0, side / 2};
}

void LightGrid::add(const World& world, const Light& light) {
    // The outermost cells stay dark, since texture lookups beyond the grid repeat them.
    const Cell first = glm::max(cell_at(light.position - light.radius + 0.5f), origin_ + Cell{1, 0, 1});
    const Cell last =
        glm::min(cell_at(light.position + light.radius - 0.5f), origin_ + size_ - Cell{2, 1, 2});
    const float strength = light.colour.r + light.colour.g + light.colour.b;
    for_each_cell(first, last, [&](Cell cell) {
        const Block block = world[cell];
        const Vec3 centre = centre_of(cell) + up * (block.is_half() ? 0.25f : 0);
        const Vec3 to_light = light.position - centre;
        const float reach = length_squared(to_light) / (light.radius * light.radius);
        if (reach >= 1 || block.is_full() || !has_line_of_sight(world, light.position, centre)) {
            return;
        }
        const float falloff = (1 - reach) * (1 - reach) / (1 + 5 * reach);
        const std::size_t index = index_of(cell - origin_);
        if (samples_[index].colour == Colour{}) {
            lit_.push_back(index);
        }
        samples_[index].colour += light.colour * falloff;
        samples_[index].direction += to_light * (falloff * strength);
    });
}

void LightGrid::finish() {
    for (const std::size_t index : lit_) {
        Sample& sample = samples_[index];
        // A crowd's lights add up to more than the eye should have to take.
        sample.colour /= 1 + std::max({sample.colour.r, sample.colour.g, sample.colour.b}) / range;
        sample.direction = direction_of(sample.direction);
        colour_texels_[index] = {sample.colour * (255 / range) + 0.5f, 0};
        direction_texels_[index] = {sample.direction * 127.0f + 128.0f, 0};
    }
}

LightGrid::Sample LightGrid::at(Vec3 point) const {
    const Cell local = cell_at(point) - origin_;
    return local == glm::clamp(local, Cell{0}, size_ - 1) ? samples_[index_of(local)] : Sample{};
}

} // namespace shardmaze
