#pragma once

#include "shardmaze/render/frame_uniforms.hpp"
#include "shardmaze/render/post_pass.hpp"
#include "shardmaze/render/prop_pass.hpp"
#include "shardmaze/render/terrain_pass.hpp"

namespace shardmaze {

/// Draws frames into the window, at one size and quality. To change either, make another.
class Renderer {
public:
    Renderer(Point window_size, Graphics graphics);

    void draw(const Frame& frame);

    Point window_size() const { return window_size_; }

    Graphics graphics() const { return graphics_; }

private:
    /// What only the highest quality needs.
    struct Lavish {
        explicit Lavish(Point view_size);

        Program depth_only;
        RenderTarget shadow_map;
        RenderTarget reflection;
        RenderTarget multisampled;
    };

    void upload(FrameUniforms uniforms, Vec2 clip_scale = Vec2{1}) const;
    void upload(const LightGrid& grid);
    void draw_shadow_map(const Frame& frame, const Lavish& lavish, FrameUniforms& uniforms);
    void draw_reflection(const Frame& frame, const Lavish& lavish, FrameUniforms uniforms);
    void draw_view(const Frame& frame, const RenderTarget& target, const FrameUniforms& uniforms);

    /// The sky, then everything that is blended over what is behind it.
    void draw_sky_and_sprites();

    Point window_size_;
    Point view_size_;
    Graphics graphics_;

    GlObject uniform_buffer_{GlObject::Kind::buffer};
    Texture grain_;
    Texture light_colour_{GL_TEXTURE_3D};
    Texture light_direction_{GL_TEXTURE_3D};
    Cell light_size_{};
    Program facet_program_;
    /// Without glowing edges, which the hands do not have.
    Program plain_facet_program_{"facet", "facet", "#define PLAIN"};
    Program sprite_program_;
    Program sky_program_;
    Program eclipse_program_{"eclipse", "eclipse"};
    VertexStream no_vertices_{0, {}};
    TerrainPass terrain_;
    PropPass props_;
    PropPass hands_;
    std::optional<Lavish> lavish_;
    RenderTarget view_;
    PostPass post_;
};

} // namespace shardmaze
