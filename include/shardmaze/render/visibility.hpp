#pragma once

#include "shardmaze/render/camera.hpp"
#include "shardmaze/world/world.hpp"

#include <optional>

namespace shardmaze {

/// Which columns of the world the camera may see into. Rays fan out over the plan and stop at walls that are
/// whole from floor to sky, so in a maze nearly everything is hidden. It never hides what is in view.
class Visibility {
public:
    /// For even bearings clockwise from north, a slope under which there is only wall and floor, from the
    /// bearing before to the one after. It is 0 where the view may be open, even below the horizon.
    using Skyline = std::array<float, 32>;

    /// `reflects` is whether the floor is a mirror.
    void update(const World& world, const Camera& camera, bool reflects = false);

    bool sees(Point column) const { return everything_ || seen_.value_or(column, 0) == frame_; }
    /// Whether something of about this size may show, directly or mirrored in the floor.
    bool sees(Vec3 centre, float radius) const {
        return is_framed(centre, radius) && is_unhidden({centre - radius * 0.55f, centre + radius * 0.55f});
    }
    bool sees(const Box& box) const {
        return is_framed((box.min + box.max) / 2.0f, glm::distance(box.min, box.max) / 2) && is_unhidden(box);
    }

    /// Whether a sphere may show, were there no walls.
    bool is_framed(Vec3 centre, float radius) const {
        return camera_.sees(centre, radius) || (reflects_ && camera_.sees(centre * Vec3{1, -1, 1}, radius));
    }

    const Skyline& skyline() const { return skyline_; }

private:
    /// The share of `move` at which a wall stops it, if one does.
    std::optional<float> cast_ray(const World& world, Vec3 move);
    bool is_unhidden(const Box& box) const;

    Camera camera_;
    /// The last frame in which each column was seen.
    Grid<std::uint32_t> seen_;
    std::uint32_t frame_ = 0;
    Skyline skyline_{};
    float wall_top_ = 0;
    bool everything_ = false;
    bool reflects_ = false;
};

} // namespace shardmaze
