#include "shardmaze/render/visibility.hpp"

#include "shardmaze/world/raycast.hpp"

namespace shardmaze {
namespace {

/// At the far plane, neighbouring rays are less than two columns apart, and each answers for those beside it.
constexpr int ray_count = 512;
/// Outside the frame a few short rays do, to find the lights that shine into it.
constexpr int rays_per_short_ray = 4;
constexpr float short_ray_metres = 14;
/// Covers the slivers between rays, and blocks that the far plane cuts.
constexpr float horizon_margin = 0.75f;
/// As good as straight down.
constexpr float no_horizon = -1000;

Vec3 way_of(int ray) {
    return View{Angle::from_units(ray * (Angle::units_per_turn / ray_count))}.level_forward();
}

/// The cosine of the widest angle, on the plan, between where the camera faces and anything in its frame.
float widest_bearing(const Camera& camera, Vec3 ahead) {
    float least = 1;
    for_each_point({2, 2}, [&](Point corner) {
        const Vec2 offset = (Vec2(corner) * 2.0f - 1.0f) * Vec2{camera.aspect, 1} * camera.half_height;
        least =
            std::min(least, glm::dot(ahead, direction_of(horizontal(camera.orientation * Vec3{offset, -1}))));
    });
    // With a corner behind the camera, the frame may take in every bearing.
    return least > 0 ? least - 0.02f : -2;
}

} // namespace

void Visibility::update(const World& world, const Camera& camera, bool reflects) {
    eye_ = camera.position;
    frustum_ = Frustum(camera);
    reflects_ = reflects;
    world_top_ = static_cast<float>(world.size().y);

    constexpr int reach = static_cast<int>(Camera::far_distance) + 3;
    const Point size = glm::min(world.columns(), 2 * reach);
    corner_ = glm::clamp(column_at(eye_) - reach, Point{0}, world.columns() - size);
    if (lowest_.size() != size) {
        lowest_ = Grid<float>(size);
    }
    lowest_.fill(unseen);

    // A camera that is this near a block, or the floor, may see through it.
    constexpr float clearance = 0.2f;
    is_clear_of_blocks_ = true;
    for_each_cell(cell_at(eye_ - clearance), cell_at(eye_ + clearance),
                  [&](Cell cell) { is_clear_of_blocks_ &= world[cell].is_air(); });
    skyline_.fill(is_clear_of_blocks_ ? world_top_ : no_horizon);

    const Vec3 ahead = direction_of(horizontal(camera.forward()));
    const float widest = widest_bearing(camera, ahead);
    for (int ray = 0; ray < ray_count; ++ray) {
        const Vec3 way = way_of(ray);
        if (glm::dot(way, ahead) > widest) {
            const float horizon = cast_ray(world, way, Camera::far_distance);
            // A ray that lies on a bearing stands for a sliver on each side of it.
            const std::size_t first = (ray + ray_count - 1) * skyline_.size() / ray_count;
            const std::size_t last = (ray + ray_count) * skyline_.size() / ray_count + 1;
            for (std::size_t bearing = first; bearing <= last; ++bearing) {
                float& slope = skyline_[bearing % skyline_.size()];
                slope = std::min(slope, horizon);
            }
        } else if (ray % rays_per_short_ray == 0) {
            cast_ray(world, way, short_ray_metres);
        }
    }
}

float Visibility::cast_ray(const World& world, Vec3 way, float metres) {
    // A ray stands for the thin sector round it, and only what fills that sector's width hides anything.
    const Vec3 flank = glm::cross(way, up) * (pi / ray_count);
    const auto height_across = [&](float distance) {
        return std::min(world.solid_height(column_at(eye_ + (way + flank) * distance)),
                        world.solid_height(column_at(eye_ + (way - flank) * distance)));
    };
    const auto reveal = [&](Point column, float height) {
        float& lowest = lowest_[column - corner_];
        lowest = std::min(lowest, height);
    };
    // From inside a wall, its own far faces are turned away and hide nothing.
    bool in_the_open = is_clear_of_blocks_;
    float horizon = no_horizon;
    for (CellWalk walk(eye_, way); walk.entry() <= metres; walk.advance()) {
        const Point column = column_of(walk.cell());
        if (!lowest_.contains(column - corner_)) {
            break;
        }
        const float lowest = eye_.y + horizon * (horizon < 0 ? walk.exit() : walk.entry());
        const int own_height = world.solid_height(column);
        reveal(column, lowest);
        if (world.is_inside_shell(column)) {
            // The neighbours stand for slivers that fall between two rays.
            const float beside = in_the_open ? std::max(lowest, static_cast<float>(own_height)) : lowest;
            for (const Point side : compass) {
                reveal(column + side, beside);
            }
        }

        in_the_open = in_the_open || world.is_empty(column);
        const float nearest = std::max(walk.entry() - horizon_margin, 1e-3f);
        const float furthest = walk.exit() + horizon_margin;
        if (!in_the_open || furthest > metres) {
            continue;
        }
        const int height =
            own_height == 0 ? 0 : std::min(own_height, height_across((walk.entry() + walk.exit()) / 2));
        const float rise = static_cast<float>(height) - eye_.y;
        horizon = std::max(horizon, rise / (rise < 0 ? nearest : furthest));
        if (height == world.size().y && rise > 0) {
            break;
        }
    }
    return horizon;
}

bool Visibility::is_unhidden(const Box& box) const {
    // No ray goes on over a wall that is above the eye.
    if (box.max.y > world_top_ && box.min.y > 1) {
        return true;
    }
    const Point first = column_at(box.min);
    const Point last = column_at(box.max);
    for (Point column = first; column.y <= last.y; ++column.y) {
        for (column.x = first.x; column.x <= last.x; ++column.x) {
            if (sees(column, box.max.y)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace shardmaze
