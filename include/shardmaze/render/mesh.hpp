#pragma once

#include "shardmaze/render/palette.hpp"

#include <glm/mat3x3.hpp>

#include <initializer_list>

namespace shardmaze {

struct Material {
    /// What it reflects, and what it gives off by itself.
    Colour albedo{};
    Colour glow{};
    /// Added along the triangle's edges.
    Colour edge{};
};

inline Material glowing(Colour colour) {
    return {.glow = colour};
}

/// Anticlockwise from outside.
struct Facet {
    std::array<Vec3, 3> corners{};
    Material material;

    Vec3 centre() const { return (corners[0] + corners[1] + corners[2]) / 3.0f; }
    /// Outwards, and twice the area long.
    Vec3 area_normal() const { return glm::cross(corners[1] - corners[0], corners[2] - corners[0]); }
};

/// Everything that moves is a list of flat triangles, made afresh for each frame. That is why anything can
/// shatter.
using Mesh = std::vector<Facet>;

enum class Detail : std::uint8_t { speck, coarse, middle, full };

/// A cross-section of a lofted shape: a rectangle with cut corners, at depth `z`.
struct Section {
    float z = 0;
    float y = 0;
    float half_width = 0;
    float half_height = 0;
};

/// Adds shapes to a mesh in a frame of their own: x right, y up and z backwards.
struct Sculptor {
    Mesh& mesh;
    Vec3 origin{};
    glm::mat3 axes{1};
    Detail detail = Detail::full;

    Vec3 place(Vec3 point) const { return origin + axes * point; }
    /// A frame within this one.
    Sculptor at(Vec3 offset, const glm::mat3& turn = glm::mat3(1)) const {
        return {mesh, place(offset), axes * turn, detail};
    }
    bool shows(Detail needed) const { return detail >= needed; }

    void triangle(Vec3 a, Vec3 b, Vec3 c, const Material& material) const;
    void quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d, const Material& material) const;
    /// Two pyramids base to base, widest at `waist` of the way from one tip to the other.
    void crystal(Vec3 from, Vec3 to, float radius, const Material& material, float waist = 0.3f,
                 int sides = 4) const;
    /// A crystal as tall as it is wide.
    void gem(Vec3 centre, float radius, const Material& material, int sides = 4) const;
    void box(Vec3 centre, Vec3 half_size, const Material& material) const;
    /// A skin over sections that are given from back to front, centred on `x`.
    void loft(float x, std::initializer_list<Section> sections, const Material& material,
              float bevel = 0.35f) const;
    /// A band round the z axis.
    void ring(Vec3 centre, float radius, float thickness, const Material& material, int segments = 8) const;
};

} // namespace shardmaze
