#include "shardmaze/render/renderer.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace shardmaze {
namespace {

constexpr int shadow_map_side = 1024;
constexpr float shadow_radius = 22;
/// The hands get the nearest part of the depth range to themselves.
constexpr double hands_depth = 0.05;

void draw_meshes(const Program& program, const PropPass& props) {
    program.use();
    glEnable(GL_CULL_FACE);
    props.draw_solids();
    glDisable(GL_CULL_FACE);
    props.draw_flakes();
}

void with_blending(auto&& draw) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    draw();
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

} // namespace

Renderer::Lavish::Lavish(Point view_size)
    : depth_only("depth", "depth"), shadow_map(Point{shadow_map_side}, RenderTarget::Layout::shadow_map),
      reflection(view_size * 2 / 5, RenderTarget::Layout::colour_and_depth),
      multisampled(view_size, RenderTarget::Layout::multisampled) {}

Renderer::Renderer(Point window_size, Graphics graphics)
    : window_size_(window_size), view_size_(graphics.view_size(window_size)), graphics_(graphics),
      grain_(load_texture("grain.png")), facet_program_("facet", "facet"),
      sprite_program_("sprite", "sprite"),
      sky_program_("sky", "sky", quality_specs[graphics.quality].textured ? "#define TEXTURED" : ""),
      terrain_(quality_specs[graphics.quality]), props_(quality_specs[graphics.quality].lavish),
      view_(view_size_, quality_specs[graphics.quality].lavish ? RenderTarget::Layout::colour
                                                               : RenderTarget::Layout::colour_and_depth),
      post_(view_size_, quality_specs[graphics.quality].bloom) {
    if (quality_specs[graphics.quality].lavish) {
        lavish_.emplace(view_size_);
    }
}

void Renderer::draw(const Frame& frame) {
    grain_.bind(Sampler::grain);
    upload(frame.light_grid);
    terrain_.prepare(frame);
    props_.prepare(frame, frame.view);
    hands_.prepare(frame, frame.hands, frame.view.camera.position);

    FrameUniforms uniforms(frame, view_size_);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);

    if (lavish_) {
        draw_shadow_map(frame, *lavish_, uniforms);
        draw_reflection(frame, *lavish_, uniforms);
        draw_view(frame, lavish_->multisampled, uniforms);
        lavish_->multisampled.copy_to(view_);
    } else {
        draw_view(frame, view_, uniforms);
    }
    glDisable(GL_DEPTH_TEST);
    post_.draw(view_, window_size_);
}

void Renderer::upload(FrameUniforms uniforms, Vec2 clip_scale) const {
    uniforms.view_projection = glm::scale(glm::mat4(1), Vec3{clip_scale, 1}) * uniforms.view_projection;
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniform_buffer_.name());
    glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
}

void Renderer::upload(const LightGrid& grid) {
    const Cell size = grid.size();
    const bool is_resized = std::exchange(light_size_, size) != size;
    const auto send = [&](const Texture& texture, Sampler sampler, const void* texels) {
        texture.bind(sampler);
        if (is_resized) {
            glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, size.x, size.y, size.z, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                         nullptr);
        }
        glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, size.x, size.y, size.z, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    };
    send(light_colour_, Sampler::light_colour, grid.colour_texels().data());
    send(light_direction_, Sampler::light_direction, grid.direction_texels().data());
}

void Renderer::draw_shadow_map(const Frame& frame, const Lavish& lavish, FrameUniforms& uniforms) {
    const Camera& camera = frame.view.camera;
    const Vec3 centre = camera.position + horizontal(camera.forward()) * (shadow_radius * 0.7f);
    const glm::mat4 from_moon = glm::lookAt(Palette::moonlight_direction(), Vec3{}, up);
    // Moving the map by whole texels keeps shadows from crawling as the camera moves.
    constexpr float texel = 2 * shadow_radius / shadow_map_side;
    const Vec3 middle = glm::round(Vec3(from_moon * glm::vec4(centre, 1)) / texel) * texel;
    uniforms.world_to_shadow =
        glm::ortho(middle.x - shadow_radius, middle.x + shadow_radius, middle.y - shadow_radius,
                   middle.y + shadow_radius, -middle.z - 50, -middle.z + 50) *
        from_moon;
    upload(uniforms);

    lavish.shadow_map.draw_into();
    glClear(GL_DEPTH_BUFFER_BIT);
    lavish.depth_only.use();
    terrain_.draw_shadow_casters(frame, centre, shadow_radius * 1.3f);
    props_.draw_solids();
    props_.draw_flakes();
    lavish.shadow_map.texture().bind(Sampler::shadow_map);
}

void Renderer::draw_reflection(const Frame& frame, const Lavish& lavish, FrameUniforms uniforms) {
    uniforms.look_through(frame.view.camera, true);
    // The floor shows nothing from below the horizon but what its relief smears over.
    uniforms.skyline.fill(-0.1f);
    upload(uniforms, lavish.reflection.draw_into_with_guard_band());
    glClear(GL_DEPTH_BUFFER_BIT);
    glFrontFace(GL_CW);
    draw_meshes(facet_program_, props_);
    glEnable(GL_CULL_FACE);
    terrain_.draw_reflected();
    glDisable(GL_CULL_FACE);
    glFrontFace(GL_CCW);
    draw_sky_and_sprites();
    lavish.reflection.texture().bind(Sampler::reflection);
}

/// Nearest first, so that few pixels are shaded twice.
void Renderer::draw_view(const Frame& frame, const RenderTarget& target, const FrameUniforms& uniforms) {
    const Vec2 clip_scale = target.draw_into_with_guard_band();
    FrameUniforms hand_uniforms = uniforms;
    hand_uniforms.look_through(frame.hands.camera);
    const auto switch_to = [&](const FrameUniforms& space, double nearest, double furthest) {
        upload(space, clip_scale);
        glDepthRange(nearest, furthest);
    };

    glClear(GL_DEPTH_BUFFER_BIT);
    switch_to(hand_uniforms, 0, hands_depth);
    draw_meshes(plain_facet_program_, hands_);
    switch_to(uniforms, hands_depth, 1);
    draw_meshes(facet_program_, props_);
    terrain_.draw();
    draw_sky_and_sprites();
    switch_to(hand_uniforms, 0, hands_depth);
    with_blending([&] { hands_.draw_sprites(); });
    glDepthRange(0, 1);
}

void Renderer::draw_sky_and_sprites() {
    // The eclipse is at the same depth, so the sky leaves none.
    glDepthMask(GL_FALSE);
    sky_program_.use();
    no_vertices_.draw_triangles(0, std::tuple_size_v<Visibility::Skyline>);
    with_blending([&] {
        eclipse_program_.use();
        no_vertices_.draw_strip(4);
        sprite_program_.use();
        props_.draw_sprites();
    });
}

} // namespace shardmaze
