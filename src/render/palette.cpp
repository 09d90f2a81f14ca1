#include "shardmaze/render/palette.hpp"

#include "shardmaze/sim/modes.hpp"
#include "shardmaze/sim/waves.hpp"
#include "shardmaze/world/arena_world.hpp"
#include "shardmaze/world/fort_world.hpp"

#include <glm/exponential.hpp>

namespace shardmaze {
namespace {

constexpr Angle eclipse_bearing = Angle::from_degrees(-3);

constexpr std::array<Palette, palette_count> palettes{{
    {.name = "Basalt",
     .zones = {{{0.02f, 0.78f, 1}, {1, 0.27f, 0.012f}, {0.03f, 0.95f, 0.55f}, {0.1f, 0.13f, 1}}},
     .wall = {0.105f, 0.105f, 0.12f},
     .floor = {0.066f, 0.07f, 0.088f},
     .panel_size = {2, 1},
     .panel_stagger = 0.5f,
     .tile_size = 1,
     .trim_half_width = 0.028f,
     .trim_gap = 0,
     .gloss = 1,
     .ambient = {0.1f, 0.125f, 0.2f},
     .moonlight = {0.17f, 0.17f, 0.26f},
     .fog = {0.05f, 0.042f, 0.14f},
     .fog_density = 0.011f,
     .zenith = {0.004f, 0.007f, 0.022f},
     .nebula = {0.2f, 0.03f, 0.26f},
     .corona = {1, 0.6f, 0.36f},
     .star_share = 0.3f,
     .eclipse_elevation_degrees = 25,
     .eclipse_radius_degrees = 7.5f},
    {.name = "Foundry",
     .zones = {{{1, 0.33f, 0.02f}, {0.03f, 0.7f, 0.75f}, {0.95f, 0.75f, 0.12f}, {0.08f, 0.25f, 1}}},
     .wall = {0.1f, 0.085f, 0.07f},
     .floor = {0.055f, 0.048f, 0.04f},
     .panel_size = {0.5f, 4},
     .panel_stagger = 0,
     .tile_size = 0.5f,
     .trim_half_width = 0.045f,
     .trim_gap = 0.3f,
     .gloss = 0.55f,
     .ambient = {0.135f, 0.13f, 0.15f},
     .moonlight = {0.42f, 0.27f, 0.13f},
     .fog = {0.11f, 0.045f, 0.012f},
     .fog_density = 0.017f,
     .zenith = {0.008f, 0.007f, 0.008f},
     .nebula = {0.3f, 0.085f, 0.008f},
     .corona = {1, 0.48f, 0.1f},
     .star_share = 0.03f,
     .eclipse_elevation_degrees = 25,
     .eclipse_radius_degrees = 15},
    {.name = "Glacier",
     .zones = {{{0.04f, 0.3f, 1}, {0.03f, 1, 0.55f}, {0.35f, 0.14f, 1}, {0.3f, 0.8f, 1}}},
     .wall = {0.3f, 0.37f, 0.45f},
     .floor = {0.1f, 0.15f, 0.21f},
     .panel_size = {1, 1},
     .panel_stagger = 0,
     .tile_size = 2,
     .trim_half_width = 0.02f,
     .trim_gap = 0,
     .gloss = 1.4f,
     .ambient = {0.07f, 0.12f, 0.21f},
     .moonlight = {0.17f, 0.22f, 0.27f},
     .fog = {0.05f, 0.12f, 0.22f},
     .fog_density = 0.02f,
     .zenith = {0.003f, 0.012f, 0.035f},
     .nebula = {0.015f, 0.3f, 0.17f},
     .corona = {0.6f, 0.85f, 1},
     .star_share = 0.45f,
     .eclipse_elevation_degrees = 30,
     .eclipse_radius_degrees = 4},
    {.name = "Catacomb",
     .zones = {{{0.35f, 1, 0.08f}, {0.05f, 0.85f, 0.6f}, {0.9f, 0.85f, 0.15f}, {0.1f, 0.6f, 1}}},
     .wall = {0.09f, 0.115f, 0.085f},
     .floor = {0.05f, 0.062f, 0.045f},
     .panel_size = {1, 0.4f},
     .panel_stagger = 0.37f,
     .tile_size = 0.8f,
     .trim_half_width = 0.04f,
     .trim_gap = 0.72f,
     .gloss = 0.35f,
     .ambient = {0.11f, 0.15f, 0.155f},
     .moonlight = {0.17f, 0.24f, 0.15f},
     .fog = {0.018f, 0.052f, 0.034f},
     .fog_density = 0.028f,
     .zenith = {0.002f, 0.007f, 0.007f},
     .nebula = {0.05f, 0.13f, 0.06f},
     .corona = {0.75f, 1, 0.45f},
     .star_share = 0.1f,
     .eclipse_elevation_degrees = 20,
     .eclipse_radius_degrees = 9},
    {.name = "Void",
     .zones = {{{0.3f, 0.07f, 1}, {0.8f, 0.8f, 1}, {0.04f, 0.2f, 1}, {0.05f, 0.8f, 0.9f}}},
     .wall = {0.055f, 0.05f, 0.075f},
     .floor = {0.025f, 0.025f, 0.04f},
     .panel_size = {4, 2},
     .panel_stagger = 0.25f,
     .tile_size = 4,
     .trim_half_width = 0.016f,
     .trim_gap = 0,
     .gloss = 1.9f,
     .ambient = {0.16f, 0.15f, 0.24f},
     .moonlight = {0.36f, 0.36f, 0.46f},
     .fog = {0.008f, 0.008f, 0.03f},
     .fog_density = 0.012f,
     .zenith = {0.001f, 0.001f, 0.004f},
     .nebula = {0.04f, 0.05f, 0.3f},
     .corona = {0.9f, 0.85f, 1},
     .star_share = 0.65f,
     .eclipse_elevation_degrees = 28,
     .eclipse_radius_degrees = 11},
}};

/// The first palette, lighter for fights at long range, with each fort in its team's colour.
constexpr Palette fort_palette = [] {
    Palette palette = palettes.front();
    palette.name = "Forts";
    palette.zones = {team_colours[Team::south], team_colours[Team::north], {0.3f, 0.2f, 1}, {0.3f, 0.2f, 1}};
    palette.wall = {0.17f, 0.17f, 0.2f};
    palette.ambient = {0.16f, 0.18f, 0.28f};
    palette.moonlight = {0.26f, 0.25f, 0.33f};
    return palette;
}();

/// Dark, so that a ghost's glow shows round a corner.
constexpr Palette chase_palette{
    .name = "Arcade",
    .zones = {{{0.05f, 0.16f, 1}, {0.22f, 0.08f, 1}, {0.03f, 0.42f, 1}, {0.1f, 0.1f, 1}}},
    .wall = {0.11f, 0.11f, 0.16f},
    .floor = {0.07f, 0.07f, 0.1f},
    .panel_size = {0.5f, 0.5f},
    .panel_stagger = 0,
    .tile_size = 1,
    .trim_half_width = 0.06f,
    .trim_gap = 0,
    .gloss = 1.7f,
    .ambient = {0.06f, 0.07f, 0.17f},
    .moonlight = {0.07f, 0.07f, 0.16f},
    .fog = {0.006f, 0.008f, 0.05f},
    .fog_density = 0.02f,
    .zenith = {0.001f, 0.001f, 0.008f},
    .nebula = {0.07f, 0.015f, 0.22f},
    .corona = {1, 0.8f, 0.15f},
    .star_share = 0.55f,
    .eclipse_elevation_degrees = 36,
    .eclipse_radius_degrees = 10};

} // namespace

Vec3 Palette::eclipse_direction() const {
    return View{eclipse_bearing, Angle::from_degrees(eclipse_elevation_degrees)}.forward();
}

Vec3 Palette::moonlight_direction() {
    return View{Angle::from_degrees(-32), Angle::from_degrees(52)}.forward();
}

const Palette& palette_for(const GameSetup& setup, int round) {
    if (setup.mode == Mode::chase) {
        return chase_palette;
    }
    if (setup.mode == Mode::forts) {
        return fort_palette;
    }
    const std::uint64_t index =
        setup.mode == Mode::arena ? setup.seed.value() : (round - 1) / rounds_per_boss;
    return palettes[index % palettes.size()];
}

Colour player_colour(const GameSetup& setup, const PlayerPose& pose) {
    if (setup.has_teams) {
        return team_colours[pose.team];
    }
    return pose.is_opponent ? colours::danger : team_colours[Team::south];
}

int zone_of(Mode mode, const World& world, Cell cell) {
    if (mode == Mode::forts) {
        const int half = cell.z >= world.size().z / 2 ? 0 : 1;
        return cell.y < fort_ground_height ? 2 : half;
    }
    if (mode == Mode::arena) {
        return std::clamp((cell.y + 1) / storey_height, 0, 3);
    }
    // The south, where most runs start, is the palette's main colour.
    const Point middle = world.columns() / 8 * 4;
    if (cell.z >= middle.y) {
        return cell.x > middle.x * 3 / 2 ? 2 : 0;
    }
    return cell.x < middle.x ? 1 : 3;
}

Palette tinted(Palette palette, Colour tint, float amount) {
    const auto drain = [&](Colour& colour) {
        colour = glm::mix(colour, tint * glm::dot(colour, Colour{0.4f, 0.6f, 0.4f}), amount);
    };
    std::ranges::for_each(palette.zones, drain);
    for (Colour* colour : {&palette.ambient, &palette.moonlight, &palette.fog, &palette.zenith,
                           &palette.nebula, &palette.corona}) {
        drain(*colour);
    }
    return palette;
}

Palette suited(Palette palette, const Viewing& viewing) {
    // The screen shows the square root of the light.
    const float gain = viewing.brightness.factor() * viewing.brightness.factor();
    for (Colour* light : {&palette.ambient, &palette.moonlight, &palette.fog}) {
        *light *= gain;
    }
    if (viewing.colours == ColourVision::red_green) {
        palette.zones = {{{0.02f, 0.42f, 1}, {0.55f, 0.65f, 1}, {0.08f, 0.12f, 1}, {0.02f, 0.75f, 1}}};
    } else if (viewing.colours == ColourVision::blue_yellow) {
        palette.zones = {
            {{0.02f, 0.8f, 0.9f}, {0.7f, 0.8f, 0.8f}, {0.02f, 0.36f, 0.45f}, {0.25f, 0.9f, 0.7f}}};
    }
    return palette;
}

Colour corrected(Colour colour, ColourVision vision) {
    if (vision == ColourVision::red_green) {
        return {colour.r, colour.g + 0.42f * std::max(colour.r - colour.g, 0.0f),
                std::max(colour.b, 0.85f * colour.g)};
    }
    if (vision == ColourVision::blue_yellow) {
        return {colour.r, std::max(colour.g, 0.5f * colour.b),
                std::max(colour.b, 0.8f * std::min(colour.r, colour.g))};
    }
    return colour;
}

Vec3 to_display(Colour colour) {
    return glm::sqrt(glm::min(colour, 1.0f));
}

} // namespace shardmaze
