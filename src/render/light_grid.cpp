#include "shardmaze/render/light_grid.hpp"

namespace shardmaze {
namespace {

constexpr glm::u8vec4 no_direction{128, 128, 128, 0};

/// Counts from 0 up to `most`, and then from -1 down to `least`.
void for_each_outwards(int least, int most, auto&& visit) {
    for (int step = 0; step <= most - least; ++step) {
        visit(step <= most ? step : most - step);
    }
}

/// Visits the open cells between `least` and `most` from a source, with the share of it that each is exposed
/// to. A cell takes that from its neighbours on the source's side, weighted by how much of its line to the
/// source runs through each. Shadows are soft, nothing crosses a wall, and no ray is cast.
void spread_from(const World& world, Cell source, Cell least, Cell most, auto&& visit) {
    const Cell span = most - least + 1;
    const Cell strides{span.y, 1, span.y * span.x};
    std::vector<float> exposures(static_cast<std::size_t>(strides.z) * span.z);
    const auto expose = [&](Cell offset) {
        const int index =
            (offset.x - least.x) * strides.x + offset.y - least.y + (offset.z - least.z) * strides.z;
        const Cell back = glm::sign(offset) * strides;
        const Vec3 weights = glm::abs(offset);
        const float sum = glm::dot(
            weights, {exposures[index - back.x], exposures[index - back.y], exposures[index - back.z]});
        if ((sum > 0 || offset == Cell{}) && !world[source + offset].is_full()) {
            exposures[index] = sum > 0 ? sum / (weights.x + weights.y + weights.z) : 1;
            // Cutting off the faintest keeps light from creeping over the top of a wall.
            visit(source + offset, saturate(1.5f * exposures[index] - 0.25f));
        }
    };
    for_each_outwards(least.z, most.z, [&](int z) {
        for_each_outwards(least.x, most.x, [&](int x) {
            for_each_outwards(least.y, most.y, [&](int y) { expose({x, y, z}); });
        });
    });
}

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
    if (glm::any(glm::greaterThan(first, last))) {
        return;
    }
    const float strength = light.colour.r + light.colour.g + light.colour.b;
    const Cell source = cell_at(light.position);
    spread_from(world, source, glm::min(first - source, 0), glm::max(last - source, 0),
                [&](Cell cell, float exposure) {
                    const Vec3 to_light = light.position - centre_of(cell);
                    const float reach = length_squared(to_light) / (light.radius * light.radius);
                    if (exposure == 0 || reach >= 1 || cell != glm::clamp(cell, first, last)) {
                        return;
                    }
                    const float falloff = exposure * (1 - reach) * (1 - reach) / (1 + 5 * reach);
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
