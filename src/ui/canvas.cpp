#include "shardmaze/ui/canvas.hpp"

#include "shardmaze/core/angle.hpp"
#include "shardmaze/render/palette.hpp"
#include "shardmaze/ui/ink_pass.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <bit>

namespace shardmaze {
namespace {

constexpr Vec2 usual_size{960, 720};
constexpr Vec2 least_size{920, 600};
constexpr auto font_points = table_of<Font, float>({18, 28, 52, 84});

ImDrawList& layer() {
    return *ImGui::GetBackgroundDrawList();
}

ImVec2 to_pixels(Vec2 points, float scale) {
    return {points.x * scale, points.y * scale};
}

} // namespace

float Canvas::scale_for(Point window_size, Dial interface_scale) {
    const auto fitting = [&](Vec2 points) {
        const Vec2 scales = Vec2(window_size) / points;
        return std::max(std::min(scales.x, scales.y), 0.2f);
    };
    return std::min(fitting(usual_size) * interface_scale.factor(), fitting(least_size));
}

Canvas::Canvas(Point window_size, float scale)
    : window_size_(window_size), scale_(scale), context_(ImGui::CreateContext()) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.Fonts->Flags |=
        ImFontAtlasFlags_NoPowerOfTwoHeight | ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
    // Soft edges would treble the triangles of every plate and meter, and nearly all their edges are level or
    // upright.
    ImGui::GetStyle().AntiAliasedFill = false;
    io.DisplaySize = to_pixels(window_size, 1);

    // Only the smaller two show what players type, such as a name in Greek or Cyrillic.
    static constexpr std::array<ImWchar, 5> alphabets{0x20, 0x17f, 0x370, 0x45f, 0};
    static constexpr std::array<ImWchar, 5> ascii_and_times{0x20, 0x7e, 0xd7, 0xd7, 0};
    static constexpr std::array<ImWchar, 5> capitals{' ', ' ', 'A', 'Z', 0};
    const auto glyphs = table_of<Font, const ImWchar*>(
        {alphabets.data(), alphabets.data(), ascii_and_times.data(), capitals.data()});
    const std::string_view file = ui_asset("Play-Bold.ttf");
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    for (const Font font : all_of<Font>) {
        // ImGui only reads the data, whatever its signature says.
        fonts_[font] =
            io.Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                           std::round(font_points[font] * scale_), &config, glyphs[font]);
    }
    pass_ = std::make_unique<InkPass>(*io.Fonts);
}

Canvas::~Canvas() {
    ImGui::DestroyContext(context_);
}

std::uint32_t Canvas::pack(Ink ink) const {
    const Vec3 shown = corrected(ink, vision_);
    return ImGui::ColorConvertFloat4ToU32({shown.r, shown.g, shown.b, ink.a});
}

void Canvas::begin_frame(ColourVision vision) {
    vision_ = vision;
    ImGui::SetCurrentContext(context_);
    ImGui::NewFrame();
}

void Canvas::end_frame() const {
    ImGui::SetCurrentContext(context_);
    pass_->draw(layer(), window_size_);
    ImGui::EndFrame();
}

float Canvas::text_width(Font font, std::string_view words) const {
    const float pixels = std::round(font_points[font] * scale_);
    return fonts_[font]->CalcTextSizeA(pixels, FLT_MAX, 0, words.data(), words.data() + words.size()).x /
           scale_;
}

float Canvas::text(Vec2 position, Font font, Ink ink, std::string_view words, Align align) const {
    const float width = text_width(font, words);
    const Vec2 corner = position - Vec2{width * static_cast<float>(align), font_points[font]} / 2.0f;
    const auto draw = [&](Vec2 pixel_offset, Ink colour) {
        layer().AddText(fonts_[font], std::round(font_points[font] * scale_),
                        to_pixels(corner * scale_ + pixel_offset, 1), pack(colour), words.data(),
                        words.data() + words.size());
    };
    const float rim = std::max(std::round(scale_), 1.0f);

    draw({rim, rim}, faded(inks::panel, 0.9f * ink.a));
    draw({}, ink);
    return width;
}

std::string Canvas::shortened(Font font, std::string_view words, float width) const {
    std::string kept = printable(words, static_cast<std::size_t>(width));
    if (kept.size() == words.size() && text_width(font, kept) <= width) {
        return kept;
    }
    while (!kept.empty() && text_width(font, kept + "...") > width) {
        erase_last_character(kept);
    }
    return kept + "...";
}

float Canvas::paragraph_height(float width, std::string_view words) const {
    const float pixels = std::round(font_points[Font::small] * scale_);
    return fonts_[Font::small]
               ->CalcTextSizeA(pixels, FLT_MAX, width * scale_, words.data(), words.data() + words.size())
               .y /
           scale_;
}

void Canvas::paragraph(Vec2 top_left, float width, Ink ink, std::string_view words) const {
    layer().AddText(fonts_[Font::small], std::round(font_points[Font::small] * scale_),
                    to_pixels(top_left, scale_), pack(ink), words.data(), words.data() + words.size(),
                    width * scale_);
}

void Canvas::fill(Rect rect, Ink ink) const {
    layer().AddRectFilled(to_pixels(rect.min, scale_), to_pixels(rect.max, scale_), pack(ink));
}

void Canvas::fade_across(Rect rect, Ink from, Ink to) const {
    layer().AddRectFilledMultiColor(to_pixels(rect.min, scale_), to_pixels(rect.max, scale_), pack(from),
                                    pack(to), pack(to), pack(from));
}

void Canvas::plate(Rect rect, Ink fill, Ink border) const {
    const float cut = std::min(12.0f, (rect.max.y - rect.min.y) / 3);
    const auto trace = [&] {
        for (const Vec2 corner :
             {rect.min + Vec2{cut, 0}, Vec2{rect.max.x, rect.min.y}, rect.max - Vec2{0, cut},
              rect.max - Vec2{cut, 0}, Vec2{rect.min.x, rect.max.y}, rect.min + Vec2{0, cut}}) {
            layer().PathLineTo(to_pixels(corner, scale_));
        }
    };
    if (fill.a > 0) {
        trace();
        layer().PathFillConvex(pack(fill));
    }
    if (border.a > 0) {
        trace();
        layer().PathStroke(pack(border), ImDrawFlags_Closed, 1.5f * scale_);
    }
}

void Canvas::meter(Rect rect, int segments, float share, Ink ink) const {
    constexpr float gap = 3;
    const float slant = (rect.max.y - rect.min.y) * 0.35f;
    const float pitch = (rect.max.x - rect.min.x + gap) / static_cast<float>(segments);
    const auto slab = [&](float left, float right, Ink colour) {
        if (right - left > 0.3f) {
            layer().AddQuadFilled(
                to_pixels({left + slant, rect.min.y}, scale_), to_pixels({right + slant, rect.min.y}, scale_),
                to_pixels({right, rect.max.y}, scale_), to_pixels({left, rect.max.y}, scale_), pack(colour));
        }
    };
    for (int segment = 0; segment < segments; ++segment) {
        const float left = rect.min.x + pitch * static_cast<float>(segment);
        const float filled = left + (pitch - gap) * saturate(share * static_cast<float>(segments) -
                                                             static_cast<float>(segment));
        slab(left, filled, ink);
        slab(filled, left + pitch - gap, inks::track);
    }
}

void Canvas::image(unsigned texture, const std::array<Vec2, 4>& corners, Rect part, float opacity) const {
    // ImGui's texture handle is a pointer in some versions and an integer in others.
    layer().AddImageQuad(std::bit_cast<ImTextureID>(std::uintptr_t{texture}), to_pixels(corners[0], scale_),
                         to_pixels(corners[1], scale_), to_pixels(corners[2], scale_),
                         to_pixels(corners[3], scale_), {part.min.x, part.min.y}, {part.max.x, part.min.y},
                         {part.max.x, part.max.y}, {part.min.x, part.max.y}, pack({1, 1, 1, opacity}));
}

void Canvas::triangle(Vec2 a, Vec2 b, Vec2 c, Ink ink) const {
    layer().AddTriangleFilled(to_pixels(a, scale_), to_pixels(b, scale_), to_pixels(c, scale_), pack(ink));
}

void Canvas::line(Vec2 from, Vec2 to, float width, Ink ink) const {
    layer().PathLineTo(to_pixels(from, scale_));
    layer().PathLineTo(to_pixels(to, scale_));
    layer().PathStroke(pack(ink), 0, width * scale_);
}

void Canvas::arc(Vec2 centre, float radius, float from, float to, float width, Ink ink) const {
    layer().PathArcTo(to_pixels(centre, scale_), radius * scale_, from - pi / 2, to - pi / 2, 24);
    layer().PathStroke(pack(ink), 0, width * scale_);
}

std::string group_digits(int number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{} {:03}", group_digits(number / 1000), number % 1000);
}

std::string clock_text(float seconds) {
    const int whole = static_cast<int>(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string capitalised(std::string_view words) {
    return upper_case(words.substr(0, 1)).append(words.substr(std::min<std::size_t>(words.size(), 1)));
}

} // namespace shardmaze
