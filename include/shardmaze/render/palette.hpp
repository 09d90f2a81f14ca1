#pragma once

#include "shardmaze/scene/preferences.hpp"
#include "shardmaze/scene/scene.hpp"

namespace shardmaze {

/// Linear light, in which 1 is a bright surface and more glows.
using Colour = glm::vec3;

/// Colours have roles, whatever the palette.
namespace colours {
inline constexpr Colour danger{1, 0.015f, 0.075f};
inline constexpr Colour reward{1, 0.68f, 0.18f};
inline constexpr Colour ember{1, 0.3f, 0.05f};
inline constexpr Colour white{1, 1, 1};
} // namespace colours

inline constexpr auto weapon_colours = table_of<Weapon, Colour>(
    {{0.03f, 0.75f, 1}, {0.3f, 0.09f, 1}, {1, 0.27f, 0.02f}, {0.06f, 1, 0.16f}, {1, 0.7f, 0.06f}});

inline constexpr auto pickup_colours = table_of<PickupKind, Colour>({
    {0.06f, 0.28f, 1},
    {1, 0.06f, 0.03f},
    colours::reward,
    {0.9f, 0.9f, 0.8f},
    {0.1f, 1, 0.3f},
    {0.25f, 0.6f, 1},
    {1, 0.45f, 0.05f},
    {0.85f, 0.6f, 0.35f},
    weapon_colours[Weapon::lance],
    weapon_colours[Weapon::scatter],
    weapon_colours[Weapon::ricochet],
    weapon_colours[Weapon::breacher],
    colours::reward,
    colours::white,
});

inline constexpr auto team_colours = table_of<Team, Colour>({{0.02f, 0.7f, 1}, {1, 0.27f, 0.012f}});

/// That of their team, or with no teams that of danger or of a friend.
Colour player_colour(const GameSetup& setup, const PlayerPose& pose);

inline constexpr auto ghost_colours =
    table_of<GhostKind, Colour>({colours::danger, {1, 0.05f, 0.55f}, {0.25f, 1, 0.05f}, {1, 0.22f, 0.01f}});

/// One setting: its stonework, air and sky.
struct Palette {
    std::string_view name;
    /// The trim in each quarter of a maze, or on each floor of an arena.
    std::array<Colour, 4> zones;
    Colour wall;
    Colour floor;
    /// Metres, and how far each row is shifted as a share of the width.
    Vec2 panel_size;
    float panel_stagger;
    float tile_size;
    float trim_half_width;
    /// The share of the trim that is left dark between dashes.
    float trim_gap;
    float gloss;

    Colour ambient;
    Colour moonlight;
    Colour fog;
    /// For each metre.
    float fog_density;

    Colour zenith;
    Colour nebula;
    Colour corona;
    float star_share;
    float eclipse_elevation_degrees;
    float eclipse_radius_degrees;

    /// The eclipse is always a little west of north.
    Vec3 eclipse_direction() const;
    /// Higher than the eclipse, or no light would reach a corridor's floor.
    static Vec3 moonlight_direction();
};

inline constexpr int palette_count = 5;

/// Rounds changes palette after each boss. An arena's comes from its seed, and Chase has one of its own.
const Palette& palette_for(const GameSetup& setup, int round);

/// An index into Palette::zones.
int zone_of(Mode mode, const World& world, Cell cell);

/// The palette drained towards `tint`, as in Focus.
Palette tinted(Palette palette, Colour tint, float amount);

/// At the player's brightness, and with trim that they can tell from danger.
Palette suited(Palette palette, const Viewing& viewing);

/// Moves a colour off the axis that the player cannot see. With red-green, danger turns amber and green turns
/// cyan.
Colour corrected(Colour colour, ColourVision vision);

/// To what a screen shows, for the map and the interface.
Vec3 to_display(Colour colour);

} // namespace shardmaze
