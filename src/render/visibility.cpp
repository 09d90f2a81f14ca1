#include "shardmaze/render/visibility.hpp"

#include "shardmaze/world/raycast.hpp"

namespace shardmaze {
namespace {

/// At the far plane, neighbouring rays are less than a column apart.
constexpr int ray_count = 1024;

bool is_wall(const World& world, Point column) {
    for (int y = world.size().y - 1; y >= 0; --y) {
        if (!world[{column.x, y, column.y}].is_full()) {
            return false;
        }
    }
    return true;
}

} // namespace

void Visibility::update(const World& world, const Camera& camera, bool reflects) {
    camera_ = camera;
    reflects_ = reflects;
    if (seen_.size() != world.columns()) {
        seen_ = Grid<std::uint32_t>(world.columns());
    }
    ++frame_;
    wall_top_ = static_cast<float>(world.size().y);
    // Where even the outer wall is lower than the world, as in an arena, nothing blocks a ray.
    everything_ = camera.position.y >= wall_top_ || !is_wall(world, {0, 0});
    // A camera that is this near a block, or the floor, may see through it.
    constexpr float reach = 0.2f;
    const bool is_clear =
        world.is_all_air(cell_at(camera.position - reach), cell_at(camera.position + reach));
    skyline_.fill(is_clear && !everything_ ? wall_top_ : 0);
    if (everything_) {
        return;
    }
    for (int ray = 0; ray < ray_count; ++ray) {
        const Vec3 way = View{Angle::from_units(ray * (Angle::units_per_turn / ray_count))}.level_forward();
        // The margin covers the slivers between rays, and walls that the far plane cuts.
        const float metres =
            (cast_ray(world, way * Camera::far_distance).value_or(1) + 0.02f) * Camera::far_distance;
        const float slope = metres < Camera::far_distance ? (wall_top_ - camera.position.y) / metres : 0;
        const std::size_t before = ray * skyline_.size() / ray_count;
        for (const std::size_t bearing : {before, (before + 1) % skyline_.size()}) {
            skyline_[bearing] = std::min(skyline_[bearing], slope);
        }
    }
}

std::optional<float> Visibility::cast_ray(const World& world, Vec3 move) {
    // A ray stands for the thin sector round it, and a wall stops it only if it fills that sector's width.
    const Vec3 flank = glm::cross(move, up) * (pi / ray_count);
    const auto blocks_sector = [&](const CellWalk& walk) {
        const float middle = (walk.entry() + walk.exit()) / 2;
        return is_wall(world, column_at(camera_.position + (move + flank) * middle)) &&
               is_wall(world, column_at(camera_.position + (move - flank) * middle));
    };
    // From inside a wall, its own far faces are turned away and hide nothing.
    bool in_the_open = false;
    for (CellWalk walk(camera_.position, move); walk.entry() <= 1; walk.advance()) {
        const Point column = column_of(walk.cell());
        if (!seen_.contains(column)) {
            break;
        }
        if (!is_wall(world, column)) {
            in_the_open = true;
            // Marking the four neighbours too covers slivers that fall between two rays.
            for (const Point way : compass) {
                seen_[glm::clamp(column + way, Point{0}, seen_.size() - 1)] = frame_;
            }
        } else if (in_the_open && blocks_sector(walk)) {
            return walk.exit();
        }
        seen_[column] = frame_;
    }
    return std::nullopt;
}

bool Visibility::is_unhidden(const Box& box) const {
    if (everything_ || (box.max.y > wall_top_ && box.min.y > 1)) {
        return true;
    }
    bool seen = false;
    for_each_point(column_at(box.min), column_at(box.max),
                   [&](Point column) { seen = seen || sees(column); });
    return seen;
}

} // namespace shardmaze
