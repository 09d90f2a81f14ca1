#include "shardmaze/render/minimap.hpp"

#include "shardmaze/render/models.hpp"
#include "shardmaze/world/arena_world.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/mat4x4.hpp>

namespace shardmaze {
namespace {

constexpr float minimap_metres = 44;
/// Any generated map fits in this. Of a huge one, the full map shows what is round the player.
constexpr float full_map_metres = 180;

/// In the order of shaders/map.frag.
enum class Icon : std::uint8_t {
    diamond,
    arrow,
    frame,
    chevrons,
    kite,
    ring,
    cross,
    hexagon,
    canister,
    slab,
    star,
    disc,
    ghost,
    pill,
    three_points,
    five_points,
    six_points
};

constexpr auto pickup_icons =
    table_of<PickupKind, Icon>({Icon::frame, Icon::chevrons, Icon::kite, Icon::ring, Icon::cross,
                                Icon::hexagon, Icon::canister, Icon::slab, Icon::star, Icon::three_points,
                                Icon::five_points, Icon::six_points, Icon::disc, Icon::pill});

/// Lays quads out on the plan, in metres, and projects them.
struct MapPainter {
    std::vector<Minimap::Vertex>& vertices;
    Vec2 centre;
    float half_span;
    float metres_per_point;
    glm::mat4 projection =
        glm::ortho(centre.x - half_span, centre.x + half_span, centre.y + half_span, centre.y - half_span);

    void quad(Vec2 middle, Vec2 across, Vec2 upwards, glm::vec4 colour, Icon icon = {}) const {
        for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
            const Vec2 position =
                projection * glm::vec4{middle + across * corner.x + upwards * corner.y, 0, 1};
            vertices.push_back({position, {corner, static_cast<float>(icon)}, colour});
        }
    }
    void rectangle(Vec2 min, Vec2 max, glm::vec4 colour) const {
        quad((min + max) / 2.0f, {(max.x - min.x) / 2, 0}, {0, (max.y - min.y) / 2}, colour);
    }
    void icon(Icon shape, Vec3 position, float points, Vec3 colour, Vec3 heading = {0, 0, -1}) const {
        const Vec2 upwards = Vec2{heading.x, heading.z} * (points * metres_per_point);
        quad({position.x, position.z}, {-upwards.y, upwards.x}, upwards, {colour, 1}, shape);
    }
    bool shows(Vec3 position) const {
        return std::max(std::abs(position.x - centre.x), std::abs(position.z - centre.y)) < half_span;
    }
};

/// Walls at the viewer's level are bright. Other ground is slate with a hint of its floor's colour, and
/// lighter the higher it is.
Vec3 column_colour(const Scene& scene, const Palette& palette, Point column) {
    const World& world = *scene.world;
    const auto zone_colour = [&](int y) {
        return to_display(palette.zones[zone_of(scene.setup.mode, world, {column.x, y, column.y})]);
    };
    const int eye_level = std::min(floor_to_int(scene.viewer.eye.y), world.size().y - 1);
    int top = world.size().y - 1;
    while (top >= 0 && world[{column.x, top, column.y}].is_air()) {
        --top;
    }
    const Block surface = world[{column.x, top, column.y}];
    if (top < 0) {
        return {};
    }
    if (surface.kind == BlockKind::pad || surface.kind == BlockKind::brick) {
        return to_display(colours::reward);
    }
    // A deck is only one block thick, and is no wall even when it is level with the eye.
    const bool is_wall = !world[{column.x, eye_level, column.y}].is_air() &&
                         !world[{column.x, eye_level - 1, column.y}].is_air();
    if (is_wall || !world.is_inside_shell(column)) {
        return zone_colour(eye_level) * 0.85f;
    }
    const Vec3 slate = glm::mix(Vec3{0.55f, 0.62f, 0.85f}, zone_colour(top), 0.25f);
    return slate * (0.14f + 0.13f * (static_cast<float>(top) + surface.height()) / storey_height);
}

void paint_blocks(const MapPainter& painter, const Scene& scene, const Palette& palette) {
    const Point first = glm::max(Point(glm::floor(painter.centre - painter.half_span)), 0);
    const Point end = glm::min(Point(glm::ceil(painter.centre + painter.half_span)), scene.world->columns());
    for (int z = first.y; z < end.y; ++z) {
        int run_start = first.x;
        Vec3 run_colour{};
        for (int x = first.x; x <= end.x; ++x) {
            const Vec3 colour = x < end.x ? column_colour(scene, palette, {x, z}) : Vec3{};
            if (colour != run_colour) {
                if (run_colour != Vec3{}) {
                    painter.rectangle(Vec2(run_start, z), Vec2(x, z + 1), {run_colour, 1});
                }
                run_start = x;
                run_colour = colour;
            }
        }
    }
}

void paint_players_and_ghosts(const MapPainter& painter, const Scene& scene) {
    for (const PlayerPose& player : scene.players) {
        // An opponent shows only from as far as they can be heard.
        if (!player.is_opponent || player.thrusting || glm::distance(player.feet, scene.viewer.eye) < 14) {
            painter.icon(player.is_down ? Icon::cross : Icon::arrow, player.feet, 8,
                         to_display(player_colour(scene.setup, player) + 0.1f), player.view.level_forward());
        }
    }
    for (const GhostPose& ghost : scene.ghosts) {
        // One that is off the map stays at its edge, to show which way it is.
        const Vec3 centre{painter.centre.x, 0, painter.centre.y};
        const Vec3 place = glm::clamp(ghost.position, centre - 0.95f * painter.half_span,
                                      centre + 0.95f * painter.half_span);
        const bool is_out = ghost.mood != GhostMood::waiting && ghost.mood != GhostMood::eaten;
        painter.icon(ghost.mood == GhostMood::frightened ? Icon::ring : Icon::ghost, place, is_out ? 10 : 6,
                     to_display(ghost_colour(ghost) + 0.04f));
    }
}

void paint_enemies(const MapPainter& painter, const Scene& scene) {
    // In a crowd, one icon stands for all that it would cover.
    constexpr std::size_t crowd = 60;
    const float pitch = 9 * painter.metres_per_point;
    Grid<float> largest(
        Point{scene.enemies.size() > crowd ? floor_to_int(2 * painter.half_span / pitch) + 1 : 0});

    const float feet = scene.viewer.eye.y - 1.6f;
    for (const EnemyPose& enemy : scene.enemies) {
        // An enemy on another floor is a smaller, dimmer arrow, pointing up or down.
        const float above = enemy.position.y - feet;
        const bool is_level = std::abs(above) < 2.5f;
        const float size = (2.5f + 2 * enemy_specs[enemy.kind].height) * (is_level ? 1 : 0.8f);
        const Point spot((Vec2{enemy.position.x, enemy.position.z} - painter.centre + painter.half_span) /
                         pitch);
        if (!painter.shows(enemy.position) || size <= largest.value_or(spot, 0)) {
            continue;
        }
        if (largest.contains(spot)) {
            largest[spot] = size;
        }
        if (is_level) {
            painter.icon(Icon::diamond, enemy.position, size, {1, 0.22f, 0.34f});
        } else {
            painter.icon(Icon::arrow, enemy.position, size, {0.75f, 0.2f, 0.3f}, {0, 0, above > 0 ? -1 : 1});
        }
    }
}

void paint_icons(const MapPainter& painter, const Scene& scene) {
    for (const PickupPose& pickup : scene.pickups) {
        if (painter.shows(pickup.position)) {
            painter.icon(pickup_icons[pickup.kind], pickup.position,
                         pickup.kind == PickupKind::coin ? 3.2f : 7,
                         to_display(pickup_colours[pickup.kind] + 0.08f));
        }
    }
    paint_players_and_ghosts(painter, scene);
    paint_enemies(painter, scene);
    painter.icon(Icon::arrow, scene.viewer.eye, 8.5f, colours::white, scene.viewer.view.level_forward());
}

} // namespace

Minimap::Minimap()
    : stream_(sizeof(Vertex), {{2, GL_FLOAT, offsetof(Vertex, position)},
                               {3, GL_FLOAT, offsetof(Vertex, shape)},
                               {4, GL_FLOAT, offsetof(Vertex, colour)}}),
      tiles_("map", "map"), icons_("map", "map", "#define ICONS") {}

void Minimap::draw(const Scene& scene, const MapFrame& frame, const Viewing& viewing, Point window_size) {
    const Vec2 extent(scene.world->columns());
    const auto side = static_cast<float>(frame.side);
    const float wanted_metres =
        std::min(std::max(extent.x, extent.y) + 1, frame.full ? full_map_metres : minimap_metres);
    // A whole number of pixels to the metre keeps every wall the same width as the map scrolls.
    const float exact = side / wanted_metres;
    const float pixels_per_metre = exact < 1 ? exact : std::floor(exact);
    const float half_span = side / pixels_per_metre / 2;

    // The view follows the player, but stops at the world's edge so that none of the frame is wasted.
    const Vec2 excess = extent / 2.0f - half_span;
    const Vec2 slack = (excess + 2.0f) * Vec2(glm::greaterThan(excess, Vec2{}));
    const Vec2 player{scene.viewer.eye.x, scene.viewer.eye.z};
    const Vec2 centre = glm::clamp(player, extent / 2.0f - slack, extent / 2.0f + slack);

    vertices_.clear();
    const MapPainter painter{vertices_, centre, half_span,
                             std::max(frame.scale * (frame.full ? 1.35f : 1) / pixels_per_metre, 0.16f)};
    painter.rectangle(centre - half_span, centre + half_span, {0.02f, 0.025f, 0.05f, 0.9f});
    paint_blocks(painter, scene, suited(palette_for(scene.setup, scene.round), viewing));
    const std::size_t tile_count = vertices_.size() / 4;
    paint_icons(painter, scene);
    for (Vertex& vertex : std::span(vertices_).subspan(4 * tile_count)) {
        vertex.colour = {corrected(vertex.colour, viewing.colours), vertex.colour.a};
    }
    stream_.upload(vertices_);

    glViewport(frame.corner.x, window_size.y - frame.corner.y - frame.side, frame.side, frame.side);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    tiles_.use();
    stream_.draw_quads(0, tile_count);
    icons_.use();
    stream_.draw_quads(tile_count, vertices_.size() / 4 - tile_count);
    glDisable(GL_BLEND);
}

} // namespace shardmaze
