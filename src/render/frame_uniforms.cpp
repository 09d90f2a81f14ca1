#include "shardmaze/render/frame_uniforms.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace shardmaze {

FrameUniforms::FrameUniforms(const Frame& frame, Point target_size) {
    const Palette& palette = frame.palette;
    eye.w = frame.seconds;
    pixel = {1.0f / Vec2(target_size), static_cast<float>(target_size.y) / 720, 0};
    grid_origin = {frame.light_grid.origin(), 0};
    grid_scale = {1.0f / Vec3(frame.light_grid.size()), LightGrid::range};
    std::ranges::transform(palette.zones, zones.begin(), [](Colour zone) { return glm::vec4{zone, 0}; });
    wall = {palette.wall, palette.trim_half_width};
    ground = {palette.floor, palette.gloss};
    panels = {palette.panel_size, palette.panel_stagger, palette.tile_size};
    ambient = {palette.ambient, palette.trim_gap};
    moonlight = {palette.moonlight, 0};
    moon_direction = {Palette::moonlight_direction(), 0};
    fog = {palette.fog, palette.fog_density};
    zenith = {palette.zenith, palette.star_share};
    nebula = {palette.nebula, 0};
    corona = {palette.corona, 0};
    eclipse = {palette.eclipse_direction(), palette.eclipse_radius_degrees * pi / 180};
    skyline = frame.visibility.skyline();
    look_through(frame.view.camera);
}

void FrameUniforms::look_through(const Camera& camera, bool mirror) {
    const Vec3 flip{1, mirror ? -1 : 1, 1};
    view_projection = glm::scale(camera.view_projection(), flip);
    eye = {camera.position * flip, eye.w};
}

} // namespace shardmaze
