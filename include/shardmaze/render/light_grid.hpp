#pragma once

#include "shardmaze/render/palette.hpp"

#include <glm/gtc/type_precision.hpp>

namespace shardmaze {

struct Light {
    Vec3 position{};
    Colour colour{};
    float radius = 0;
};

/// The light that moving sources throw on each open cell near the camera. A light spreads only outwards
/// through open cells, so none passes through a wall; and however many there are, a surface pays for one
/// lookup.
class LightGrid {
public:
    static constexpr int side = 56;
    /// The brightest that a texel can be.
    static constexpr float range = 8;

    struct Sample {
        Colour colour{};
        /// Towards where most of the light comes from.
        Vec3 direction{};
    };

    /// Starts again in the dark, on the square of the world round `centre`.
    void reset(const World& world, Vec3 centre);
    void add(const World& world, const Light& light);
    /// Brings the texels up to date with the lights added.
    void finish();

    /// Dark outside the grid.
    Sample at(Vec3 point) const;

    Cell origin() const { return origin_; }
    Cell size() const { return size_; }
    /// x varies fastest, then y.
    const std::vector<glm::u8vec4>& colour_texels() const { return colour_texels_; }
    const std::vector<glm::u8vec4>& direction_texels() const { return direction_texels_; }

private:
    std::size_t index_of(Cell local) const {
        return (static_cast<std::size_t>(local.z) * size_.y + local.y) * size_.x + local.x;
    }

    Cell origin_{};
    Cell size_{};
    std::vector<Sample> samples_;
    std::vector<std::size_t> lit_;
    std::vector<glm::u8vec4> colour_texels_;
    std::vector<glm::u8vec4> direction_texels_;
};

} // namespace shardmaze
