#pragma once

#include "shardmaze/render/camera.hpp"
#include "shardmaze/world/world.hpp"

namespace shardmaze {

/// How far down each column of the world the camera may see. Rays fan out over the plan, and whatever is
/// solid from the floor up raises their horizon, so in a maze nearly everything is hidden. It never hides
/// what is in view.
class Visibility {
public:
    /// For even bearings clockwise from north, a slope under which the view holds only blocks and floor, from
    /// the bearing before to the one after.
    using Skyline = std::array<float, 32>;

    /// `reflects` is whether the floor is a mirror.
    void update(const World& world, const Camera& camera, bool reflects = false);

    /// Whether anything in a column may show below `height`, were it in the frame.
    bool sees(Point column, float height) const {
        return lowest_.value_or(column - corner_, unseen) < height;
    }
    /// Whether something of about this size may show, directly or mirrored in the floor.
    bool sees(Vec3 centre, float radius) const {
        return is_framed(centre, radius) && is_unhidden({centre - radius * 0.55f, centre + radius * 0.55f});
    }
    bool sees(const Box& box) const {
        return is_framed((box.min + box.max) / 2.0f, glm::distance(box.min, box.max) / 2) && is_unhidden(box);
    }

    /// Whether a sphere may show, were there no walls.
    bool is_framed(Vec3 centre, float radius) const {
        return frustum_.meets(centre, radius) ||
               (reflects_ && frustum_.meets(centre * Vec3{1, -1, 1}, radius));
    }

    const Skyline& skyline() const { return skyline_; }

private:
    static constexpr float unseen = std::numeric_limits<float>::max();

    /// Returns the slope of the ray's horizon.
    float cast_ray(const World& world, Vec3 way, float metres);
    bool is_unhidden(const Box& box) const;

    Vec3 eye_{};
    Frustum frustum_;
    /// For the columns within reach, which start at `corner_`.
    Grid<float> lowest_;
    Point corner_{};
    Skyline skyline_{};
    float world_top_ = 0;
    bool is_clear_of_blocks_ = false;
    bool reflects_ = false;
};

} // namespace shardmaze
