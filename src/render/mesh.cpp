#include "shardmaze/render/mesh.hpp"

namespace shardmaze {
namespace {

using Outline = std::array<Vec3, 8>;

/// Anticlockwise from behind.
Outline outline_of(float x, const Section& section, float bevel) {
    const float w = section.half_width;
    const float h = section.half_height;
    const float cut = bevel * std::min(w, h);
    const std::array<Vec2, 8> points{{{w, cut - h},
                                      {w, h - cut},
                                      {w - cut, h},
                                      {cut - w, h},
                                      {-w, h - cut},
                                      {-w, cut - h},
                                      {cut - w, -h},
                                      {w - cut, -h}}};
    Outline outline;
    std::ranges::transform(points, outline.begin(),
                           [&](Vec2 point) { return Vec3{x + point.x, section.y + point.y, section.z}; });
    return outline;
}

Vec2 round_the_circle(int step, int steps) {
    // Crystals are made by the thousand in each frame, and have only a few numbers of sides between them.
    constexpr int max_steps = 16;
    static const auto table = [] {
        std::array<std::array<Vec2, max_steps + 1>, max_steps + 1> points{};
        for_each_point({0, 1}, {max_steps, max_steps}, [&](Point entry) {
            const float angle = 2 * pi * static_cast<float>(entry.x % entry.y) / static_cast<float>(entry.y);
            points[entry.y][entry.x] = {std::cos(angle), std::sin(angle)};
        });
        return points;
    }();
    return table.at(steps)[step];
}

} // namespace

void Sculptor::triangle(Vec3 a, Vec3 b, Vec3 c, const Material& material) const {
    mesh.push_back({{place(a), place(b), place(c)}, material});
}

void Sculptor::quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d, const Material& material) const {
    triangle(a, b, c, material);
    triangle(a, c, d, material);
}

void Sculptor::crystal(Vec3 from, Vec3 to, float radius, const Material& material, float waist,
                       int sides) const {
    sides = shows(Detail::full) ? sides : std::max(3, sides - 2);
    const Vec3 along = direction_of(to - from);
    // One ridge faces forwards, or upwards on a crystal that itself points forwards.
    const Vec3 hint = std::abs(along.z) < 0.85f ? Vec3{0, 0, -1} : up;
    const Vec3 side = direction_of(glm::cross(along, hint));
    const Vec3 ridge = axes * glm::cross(side, along) * radius;
    const Vec3 flank = axes * side * radius;
    const Vec3 base = place(from);
    const Vec3 tip = place(to);
    const Vec3 middle = glm::mix(base, tip, waist);

    Vec3 previous = middle + ridge;
    for (int step = 1; step <= sides; ++step) {
        const Vec2 round = round_the_circle(step, sides);
        const Vec3 next = middle + ridge * round.x + flank * round.y;
        mesh.push_back({{previous, next, tip}, material});
        mesh.push_back({{next, previous, base}, material});
        previous = next;
    }
}

void Sculptor::gem(Vec3 centre, float radius, const Material& material, int sides) const {
    crystal(centre - up * (radius * 1.3f), centre + up * (radius * 1.3f), radius, material, 0.5f, sides);
}

void Sculptor::box(Vec3 centre, Vec3 half_size, const Material& material) const {
    for (int axis = 0; axis < 3; ++axis) {
        for (const float sign : {1.0f, -1.0f}) {
            const glm::mat3 unit(1);
            const Vec3 face = centre + unit[axis] * half_size * sign;
            const Vec3 u = unit[(axis + 1) % 3] * half_size * sign;
            const Vec3 v = unit[(axis + 2) % 3] * half_size;
            quad(face - u - v, face + u - v, face + u + v, face - u + v, material);
        }
    }
}

void Sculptor::loft(float x, std::initializer_list<Section> sections, const Material& material,
                    float bevel) const {
    Outline back = outline_of(x, *sections.begin(), bevel);
    for (std::size_t corner = 1; corner < 7; corner += 2) {
        quad(back[0], back[corner], back[corner + 1], back[corner + 2], material);
    }
    for (const Section& section : std::span(sections).subspan(1)) {
        const Outline front = outline_of(x, section, bevel);
        for (std::size_t corner = 0; corner < front.size(); ++corner) {
            const std::size_t next = (corner + 1) % front.size();
            quad(back[corner], front[corner], front[next], back[next], material);
        }
        back = front;
    }
    for (std::size_t corner = 1; corner < 7; corner += 2) {
        quad(back[0], back[corner + 2], back[corner + 1], back[corner], material);
    }
}

void Sculptor::ring(Vec3 centre, float radius, float thickness, const Material& material,
                    int segments) const {
    const auto rim = [&](int step) {
        const Vec3 outwards{round_the_circle(step, segments), 0};
        const Vec3 inner = centre + outwards * (radius - thickness);
        return std::array{centre + outwards * (radius + thickness), inner + Vec3{0, 0, thickness},
                          inner - Vec3{0, 0, thickness}};
    };
    for (int step = 0; step < segments; ++step) {
        const auto a = rim(step);
        const auto b = rim(step + 1);
        for (std::size_t corner = 0; corner < a.size(); ++corner) {
            quad(a[corner], b[corner], b[(corner + 1) % 3], a[(corner + 1) % 3], material);
        }
    }
}

} // namespace shardmaze
