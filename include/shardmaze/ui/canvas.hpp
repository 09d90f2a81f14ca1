#pragma once

#include "shardmaze/core/enum_array.hpp"
#include "shardmaze/core/geometry.hpp"
#include "shardmaze/core/text.hpp"
#include "shardmaze/scene/preferences.hpp"

#include <memory>
#include <string>
#include <string_view>

struct ImFont;
struct ImGuiContext;

namespace shardmaze {

class InkPass;

/// Red, green and blue as the screen shows them, and opacity.
using Ink = glm::vec4;

namespace inks {
inline constexpr Ink text{0.95f, 0.96f, 1, 1};
inline constexpr Ink label{0.68f, 0.76f, 0.87f, 1};
inline constexpr Ink gold{1, 0.8f, 0.3f, 1};
inline constexpr Ink danger{1, 0.33f, 0.42f, 1};
inline constexpr Ink accent{0.3f, 0.9f, 0.97f, 1};
inline constexpr Ink focus{0.76f, 0.64f, 1, 1};
inline constexpr Ink track{0.2f, 0.22f, 0.28f, 0.85f};
inline constexpr Ink panel{0.02f, 0.025f, 0.05f, 1};
} // namespace inks

inline Ink faded(Ink ink, float opacity) {
    return {Vec3(ink), ink.a * saturate(opacity)};
}

enum class Font : std::uint8_t {
    small,
    medium,
    large,
    /// Only A to Z.
    title,
    count,
};
enum class Align : std::uint8_t { left, centre, right };

struct Rect {
    Vec2 min{};
    Vec2 max{};

    Vec2 size() const { return max - min; }
    Vec2 centre() const { return (min + max) / 2.0f; }

    bool contains(Vec2 point) const { return point == glm::clamp(point, min, max); }
};

/// Draws the interface through Dear ImGui, in points. The window is at least 960 by 720 of them, or 920 by
/// 600 when the player enlarges the interface. Fonts are made for one size and scale, so that text is sharp;
/// for another, make another canvas.
class Canvas {
public:
    Canvas(Point window_size, float scale);
    /// The pixels to a point that suit a window and the player's interface scale.
    static float scale_for(Point window_size, Dial interface_scale);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    void begin_frame(ColourVision vision);
    void end_frame() const;

    Point window_size() const { return window_size_; }
    Vec2 size() const { return Vec2(window_size_) / scale_; }
    /// Pixels to a point.
    float scale() const { return scale_; }

    /// `position` is on the line's middle. Returns the width. A shadow keeps text legible on any
    /// background.
    float text(Vec2 position, Font font, Ink ink, std::string_view words, Align align = Align::left) const;
    float text_width(Font font, std::string_view words) const;
    /// `words`, or as many of them as fit with three dots after.
    std::string shortened(Font font, std::string_view words, float width) const;
    void paragraph(Vec2 top_left, float width, Ink ink, std::string_view words) const;
    float paragraph_height(float width, std::string_view words) const;

    void fill(Rect rect, Ink ink) const;
    /// From the first ink at the left to the second.
    void fade_across(Rect rect, Ink from, Ink to) const;
    /// A plate with two cut corners.
    void plate(Rect rect, Ink fill, Ink border) const;
    /// A slanted bar in segments.
    void meter(Rect rect, int segments, float share, Ink ink) const;
    /// Part of an OpenGL texture, on corners that run clockwise from its top left.
    void image(unsigned texture, const std::array<Vec2, 4>& corners, Rect part, float opacity) const;
    void triangle(Vec2 a, Vec2 b, Vec2 c, Ink ink) const;
    void line(Vec2 from, Vec2 to, float width, Ink ink) const;
    /// Angles are radians, clockwise from the top.
    void arc(Vec2 centre, float radius, float from, float to, float width, Ink ink) const;

private:
    std::uint32_t pack(Ink ink) const;

    Point window_size_;
    ColourVision vision_ = ColourVision::standard;
    float scale_;
    ImGuiContext* context_;
    EnumArray<Font, ImFont*> fonts_;
    std::unique_ptr<InkPass> pass_;
};

/// "12 480".
std::string group_digits(int number);
/// "3:07".
std::string clock_text(float seconds);
/// With a capital letter.
std::string capitalised(std::string_view words);

/// Defined by the build: the font and the game's own mazes.
std::string_view ui_asset(std::string_view name);

} // namespace shardmaze
