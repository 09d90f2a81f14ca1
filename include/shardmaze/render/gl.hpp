#pragma once

#include "shardmaze/core/image.hpp"

#include <glad/gl.h>

#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace shardmaze {

/// Owns one OpenGL object. Like everything here, it needs a current context for its whole life.
class GlObject {
public:
    enum class Kind : std::uint8_t {
        buffer,
        vertex_array,
        texture,
        framebuffer,
        renderbuffer,
        program,
        vertex_shader,
        fragment_shader
    };

    explicit GlObject(Kind kind);
    GlObject(GlObject&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(kind_, other.kind_);
        std::swap(name_, other.name_);
        return *this;
    }
    ~GlObject();

    GLuint name() const { return name_; }

private:
    Kind kind_;
    GLuint name_ = 0;
};

/// Each sampler in shaders/ always reads the same texture unit.
enum class Sampler : std::uint8_t {
    grain,
    light_colour,
    light_direction,
    shadow_map,
    reflection,
    source,
    count
};

class Program {
public:
    /// Builds shaders/NAME.vert and shaders/NAME.frag, each after `defines` and shaders/common.glsl.
    /// Throws with the driver's log if they do not compile.
    Program(std::string_view vertex_name, std::string_view fragment_name, std::string_view defines = {});

    void use() const { glUseProgram(object_.name()); }
    /// Uses the program and sets its `parameters` uniform.
    void use(Vec2 parameters) const;

private:
    GlObject object_{GlObject::Kind::program};
    GLint parameters_ = -1;
};

/// Frees several megabytes in some drivers, which load the compiler again if it is wanted.
void release_shader_compiler();

class Texture {
public:
    /// Filtered linearly and clamped at the edges. It is left bound, for the caller to fill.
    explicit Texture(GLenum target);
    void bind(Sampler sampler) const;
    GLuint name() const { return object_.name(); }

private:
    GlObject object_{GlObject::Kind::texture};
    GLenum target_;
};

Texture make_texture(const Image& image, GLint filter);
/// A tiling texture from an embedded picture.
Texture load_texture(std::string_view file_name);

/// Vertices that are sent afresh each frame.
class VertexStream {
public:
    struct Attribute {
        int components;
        GLenum type;
        std::size_t offset;
    };

    /// Integer attributes reach the shader as they are, converted to float.
    VertexStream(std::size_t stride, std::initializer_list<Attribute> attributes);

    template <class Item>
    void upload(const std::vector<Item>& items) {
        upload_bytes(std::as_bytes(std::span(items)));
    }
    void draw_triangles(std::size_t first, std::size_t count) const;
    /// For shaders that make their own vertices.
    void draw_strip(int vertex_count) const;
    /// Each quad is four vertices, in order round its edge.
    void draw_quads(std::size_t first, std::size_t count);

private:
    void upload_bytes(std::span<const std::byte> bytes);

    GlObject array_{GlObject::Kind::vertex_array};
    GlObject vertices_{GlObject::Kind::buffer};
    GlObject indices_{GlObject::Kind::buffer};
    std::size_t indexed_quads_ = 0;
};

/// Somewhere to draw other than the window.
class RenderTarget {
public:
    enum class Layout : std::uint8_t {
        colour,
        colour_and_depth,
        /// Colour and depth with four samples a pixel. It has no texture: copy it to a plain target.
        multisampled,
        shadow_map,
    };

    RenderTarget(Point size, Layout layout);

    /// Also sets the viewport.
    void draw_into() const;
    /// The same, with a viewport that overhangs the target. A software renderer then has few triangles to
    /// clip, which it does slowly. Clip space must be scaled by what this returns.
    [[nodiscard]] Vec2 draw_into_with_guard_band() const;
    void copy_to(const RenderTarget& other) const;
    const Texture& texture() const { return texture_; }
    Point size() const { return size_; }

private:
    Point size_;
    GlObject framebuffer_{GlObject::Kind::framebuffer};
    Texture texture_{GL_TEXTURE_2D};
    GlObject colour_{GlObject::Kind::renderbuffer};
    GlObject depth_{GlObject::Kind::renderbuffer};
};

/// Defined by the build: a file from shaders/ or assets/textures/.
std::string_view render_asset(std::string_view name);

} // namespace shardmaze
