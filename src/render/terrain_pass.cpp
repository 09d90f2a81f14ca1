#include "shardmaze/render/terrain_pass.hpp"

#include <string>

namespace shardmaze {
namespace {

constexpr float chunk_side = World::chunk_side;

VertexStream make_stream() {
    return {sizeof(TerrainVertex),
            {{3, GL_FLOAT, offsetof(TerrainVertex, position)},
             {4, GL_BYTE, offsetof(TerrainVertex, normal)},
             {4, GL_UNSIGNED_BYTE, offsetof(TerrainVertex, borders)},
             {4, GL_UNSIGNED_BYTE, offsetof(TerrainVertex, style)}}};
}

Program make_program(const QualitySpec& quality, std::string defines) {
    defines += quality.textured ? "#define TEXTURED\n" : "";
    defines += quality.lavish ? "#define LAVISH\n" : "";
    return {"terrain", "terrain", defines};
}

Vec3 middle_of(Point chunk) {
    return (Vec3(chunk.x, 0, chunk.y) + Vec3{0.5f, 0, 0.5f}) * chunk_side;
}

bool is_ground(const Face& face) {
    return face.corners[0].position.y == 0 && face.normal().y > 0;
}

std::vector<Point> chunks_near(const World& world, Vec3 centre, float radius) {
    std::vector<Point> chunks;
    for_each_point(glm::max(column_at((centre - radius) / chunk_side), 0),
                   glm::min(column_at((centre + radius) / chunk_side), world.chunk_stamps().size() - 1),
                   [&](Point chunk) { chunks.push_back(chunk); });
    return chunks;
}

} // namespace

TerrainPass::TerrainPass(const QualitySpec& quality)
    : stream_(make_stream()), caster_stream_(make_stream()),
      ground_(make_program(quality, "#define GROUND\n")), walls_(make_program(quality, "")),
      cracks_(make_program(quality, "#define CRACKED\n")) {
    if (quality.lavish) {
        reflected_ = make_program({}, "");
    }
}

void TerrainPass::prepare(const Frame& frame) {
    const Vec3 eye = frame.view.camera.position;
    const Vec3 chunk_size(chunk_side, frame.world->size().y, chunk_side);

    std::vector<Point> chunks = chunks_near(*frame.world, eye, Camera::far_distance);
    std::erase_if(chunks, [&](Point chunk) {
        const Vec3 corner = middle_of(chunk) - horizontal(chunk_size) / 2.0f;
        return !frame.visibility.sees(Box{corner, corner + chunk_size});
    });
    std::ranges::sort(chunks, {}, [&](Point chunk) { return length_squared(middle_of(chunk) - eye); });

    faces_.clear();
    // Drivers finish compiling a shader when it first draws. An empty face makes that happen now, not in a
    // fight.
    cracked_.assign(1, {});
    for (const Point chunk : chunks) {
        for (const Face& face : cache_.faces_of(*frame.world, chunk, frame.mode)) {
            // An underside that is turned away from the eye may still show in the floor.
            const bool faces_us =
                glm::dot(face.normal(), eye - face.centre()) > 0 || (reflected_ && face.normal().y < 0);
            const Vec3 front = face.centre() + face.normal() * 0.05f;
            if (faces_us && frame.visibility.sees(column_at(front), std::max(face.top(), front.y)) &&
                frame.visibility.is_framed(face.centre(), 0.71f)) {
                (face.is_cracked() ? cracked_ : faces_).push_back(face);
            }
        }
    }
    ground_count_ = faces_.size() - std::ranges::stable_partition(faces_, is_ground).size();
    whole_count_ = faces_.size();
    faces_.insert(faces_.end(), cracked_.begin(), cracked_.end());
    stream_.upload(faces_);
}

void TerrainPass::draw() {
    walls_.use();
    stream_.draw_quads(ground_count_, whole_count_ - ground_count_);
    cracks_.use();
    stream_.draw_quads(whole_count_, cracked_.size());
    ground_.use();
    stream_.draw_quads(0, ground_count_);
}

void TerrainPass::draw_reflected() {
    if (reflected_) {
        reflected_->use();
        stream_.draw_quads(ground_count_, faces_.size() - ground_count_);
    }
}

void TerrainPass::draw_shadow_casters(const Frame& frame, Vec3 centre, float radius) {
    // Casting from the faces turned away from the light keeps lit faces from shadowing themselves.
    const Vec3 light = Palette::moonlight_direction();
    std::vector<Face> casters;
    for (const Point chunk : chunks_near(*frame.world, centre, radius)) {
        std::ranges::copy_if(cache_.faces_of(*frame.world, chunk, frame.mode), std::back_inserter(casters),
                             [&](const Face& face) { return glm::dot(face.normal(), light) < 0; });
    }
    caster_stream_.upload(casters);
    caster_stream_.draw_quads(0, casters.size());
}

} // namespace shardmaze
