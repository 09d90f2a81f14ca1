#include "shardmaze/render/gl.hpp"

#include "shardmaze/core/enum_array.hpp"

#include <fmt/format.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace shardmaze {
namespace {

constexpr auto sampler_names = table_of<Sampler, const char*>(
    {"grain", "light_colour", "light_direction", "shadow_map", "reflection", "source"});

GlObject compile_shader(GlObject::Kind kind, const std::string& file_name, std::string_view defines) {
    const std::string source = fmt::format("#version 330 core\n{}\n{}\n#line 1\n{}", defines,
                                           render_asset("common.glsl"), render_asset(file_name));
    GlObject shader(kind);
    const char* text = source.c_str();
    glShaderSource(shader.name(), 1, &text, nullptr);
    glCompileShader(shader.name());
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetShaderInfoLog(shader.name(), log.size(), nullptr, log.data());
        throw std::runtime_error(
            fmt::format("the graphics driver rejected the shader {}: {}", file_name, log.data()));
    }
    return shader;
}

void attach_storage(const GlObject& renderbuffer, GLenum attachment, GLenum format, Point size, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer.name());
}

/// OpenGL takes offsets into buffers as pointers.
const void* buffer_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

} // namespace

GlObject::GlObject(Kind kind) : kind_(kind) {
    switch (kind) {
    case Kind::buffer:
        glGenBuffers(1, &name_);
        break;
    case Kind::vertex_array:
        glGenVertexArrays(1, &name_);
        break;
    case Kind::texture:
        glGenTextures(1, &name_);
        break;
    case Kind::framebuffer:
        glGenFramebuffers(1, &name_);
        break;
    case Kind::renderbuffer:
        glGenRenderbuffers(1, &name_);
        break;
    case Kind::program:
        name_ = glCreateProgram();
        break;
    case Kind::vertex_shader:
        name_ = glCreateShader(GL_VERTEX_SHADER);
        break;
    case Kind::fragment_shader:
        name_ = glCreateShader(GL_FRAGMENT_SHADER);
        break;
    }
}

GlObject::~GlObject() {
    // Each of these ignores the name 0, which is what a move leaves behind.
    switch (kind_) {
    case Kind::buffer:
        glDeleteBuffers(1, &name_);
        break;
    case Kind::vertex_array:
        glDeleteVertexArrays(1, &name_);
        break;
    case Kind::texture:
        glDeleteTextures(1, &name_);
        break;
    case Kind::framebuffer:
        glDeleteFramebuffers(1, &name_);
        break;
    case Kind::renderbuffer:
        glDeleteRenderbuffers(1, &name_);
        break;
    case Kind::program:
        glDeleteProgram(name_);
        break;
    case Kind::vertex_shader:
    case Kind::fragment_shader:
        glDeleteShader(name_);
        break;
    }
}

Program::Program(std::string_view vertex_name, std::string_view fragment_name, std::string_view defines) {
    const GLuint program = object_.name();
    const std::array shaders{
        compile_shader(GlObject::Kind::vertex_shader, fmt::format("{}.vert", vertex_name), defines),
        compile_shader(GlObject::Kind::fragment_shader, fmt::format("{}.frag", fragment_name), defines)};
    for (const GlObject& shader : shaders) {
        glAttachShader(program, shader.name());
    }
    glLinkProgram(program);
    // While a shader is attached, the driver keeps all that it made in compiling it.
    for (const GlObject& shader : shaders) {
        glDetachShader(program, shader.name());
    }
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        throw std::runtime_error(
            fmt::format("the graphics driver rejected the {} shaders: {}", fragment_name, log.data()));
    }
    use();
    for (const Sampler sampler : all_of<Sampler>) {
        glUniform1i(glGetUniformLocation(program, sampler_names[sampler]), static_cast<int>(sampler));
    }
    parameters_ = glGetUniformLocation(program, "parameters");
}

void Program::use(Vec2 parameters) const {
    use();
    glUniform2f(parameters_, parameters.x, parameters.y);
}

void release_shader_compiler() {
    if (GLAD_GL_ARB_ES2_compatibility != 0) {
        glReleaseShaderCompiler();
    }
}

Texture::Texture(GLenum target) : target_(target) {
    // Nothing stays bound to this unit, so making a texture never displaces one that is in use.
    bind(Sampler::count);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        glTexParameteri(target, axis, GL_CLAMP_TO_EDGE);
    }
}

void Texture::bind(Sampler sampler) const {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(sampler));
    glBindTexture(target_, name());
}

Texture make_texture(const Image& image, GLint filter) {
    Texture texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size.x, image.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    return texture;
}

Texture load_texture(std::string_view file_name) {
    Texture texture = make_texture(decode_image(render_asset(file_name)), GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    return texture;
}

VertexStream::VertexStream(std::size_t stride, std::initializer_list<Attribute> attributes) {
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    GLuint location = 0;
    for (const Attribute& attribute : attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, attribute.components, attribute.type, GL_FALSE,
                              static_cast<GLsizei>(stride), buffer_offset(attribute.offset));
    }
}

void VertexStream::upload_bytes(std::span<const std::byte> bytes) {
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STREAM_DRAW);
}

void VertexStream::draw_triangles(std::size_t first, std::size_t count) const {
    glBindVertexArray(array_.name());
    glDrawArrays(GL_TRIANGLES, static_cast<GLint>(3 * first), static_cast<GLsizei>(3 * count));
}

void VertexStream::draw_strip(int vertex_count) const {
    glBindVertexArray(array_.name());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, vertex_count);
}

void VertexStream::draw_quads(std::size_t first, std::size_t count) {
    constexpr std::array<GLuint, 6> pattern{0, 1, 2, 0, 2, 3};
    glBindVertexArray(array_.name());
    if (first + count > indexed_quads_) {
        indexed_quads_ = 2 * (first + count);
        std::vector<GLuint> indices(indexed_quads_ * pattern.size());
        for (std::size_t index = 0; index < indices.size(); ++index) {
            indices[index] =
                static_cast<GLuint>(index / pattern.size() * 4) + pattern[index % pattern.size()];
        }
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()),
                     indices.data(), GL_STATIC_DRAW);
    }
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count * pattern.size()), GL_UNSIGNED_INT,
                   buffer_offset(first * sizeof pattern));
}

RenderTarget::RenderTarget(Point size, Layout layout) : size_(glm::max(size, 1)) {
    const int samples = layout == Layout::multisampled ? 4 : 0;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    if (layout == Layout::shadow_map) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size_.x, size_.y, 0, GL_DEPTH_COMPONENT,
                     GL_FLOAT, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture_.name(), 0);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    } else if (layout == Layout::multisampled) {
        attach_storage(colour_, GL_COLOR_ATTACHMENT0, GL_RGBA8, size_, samples);
    } else {
        // Leaving the driver to pick the format for BGRA gives the window's own, which is the quickest to
        // copy.
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size_.x, size_.y, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    }
    if (layout == Layout::colour_and_depth || layout == Layout::multisampled) {
        attach_storage(depth_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size_, samples);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error(
            fmt::format("the graphics driver cannot draw a picture of {}x{}", size_.x, size_.y));
    }
}

void RenderTarget::draw_into() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size_.x, size_.y);
}

Vec2 RenderTarget::draw_into_with_guard_band() const {
    Point largest{};
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, &largest.x);
    const Point band = glm::min(size_, (largest - size_) / 2);
    draw_into();
    glViewport(-band.x, -band.y, size_.x + 2 * band.x, size_.y + 2 * band.y);
    return Vec2(size_) / Vec2(size_ + 2 * band);
}

void RenderTarget::copy_to(const RenderTarget& other) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other.framebuffer_.name());
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

} // namespace shardmaze
