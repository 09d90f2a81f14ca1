#pragma once

#include "shardmaze/core/dial.hpp"
#include "shardmaze/core/enum_array.hpp"

#include <cstdint>
#include <string_view>

namespace shardmaze {

// How the player wants scenes shown and heard. None of it changes the game.

enum class Quality : std::uint8_t { low, medium, high, count };
inline constexpr auto quality_names = table_of<Quality, std::string_view>({"low", "medium", "high"});

/// Named for the pair of colours that the player confuses.
enum class ColourVision : std::uint8_t { standard, red_green, blue_yellow, count };
inline constexpr auto colour_vision_names =
    table_of<ColourVision, std::string_view>({"standard", "red-green", "blue-yellow"});

struct Viewing {
    /// Degrees across a 16:9 window. Any other shape keeps the same angle from top to bottom.
    Dial field_of_view{104, 70, 130, 2};
    Dial brightness{100, 50, 200};
    Dial bob{100};
    Dial shake{100};
    Dial flashes{100};
    ColourVision colours = ColourVision::standard;

    friend bool operator==(const Viewing&, const Viewing&) = default;
};

enum class CrosshairShape : std::uint8_t { cross, ring, dot, none, count };
inline constexpr auto crosshair_shape_names =
    table_of<CrosshairShape, std::string_view>({"cross", "ring", "dot", "none"});

enum class CrosshairColour : std::uint8_t { white, green, cyan, gold, count };
inline constexpr auto crosshair_colour_names =
    table_of<CrosshairColour, std::string_view>({"white", "green", "cyan", "gold"});

struct HudStyle {
    Dial scale{100, 60, 120, 10};
    CrosshairShape crosshair = CrosshairShape::cross;
    CrosshairColour crosshair_colour = CrosshairColour::white;
    bool shows_fps = true;
    bool shows_timings = false;
    bool shows_hints = true;

    friend bool operator==(const HudStyle&, const HudStyle&) = default;
};

struct Volumes {
    Dial master{100};
    Dial effects{100};
    Dial music{100};

    friend bool operator==(const Volumes&, const Volumes&) = default;
};

} // namespace shardmaze
