#include "shardmaze/ui/ink_pass.hpp"

#include <imgui.h>

#include <bit>

namespace shardmaze {
namespace {

/// Fills are twice as quick without a texture, but a change of program pays only for one of this many
/// pixels.
constexpr float pixels_worth_a_switch = 15'000;

/// Triangles that are drawn together.
struct Run {
    std::optional<GLuint> texture;
    std::size_t first = 0;
    std::size_t count = 0;
};

using Triangle = std::span<const ImDrawVert, 3>;

/// ImGui fills a shape by giving all its corners the same white texel.
bool is_fill(Triangle corners) {
    return corners[0].uv.x == corners[2].uv.x && corners[0].uv.y == corners[2].uv.y;
}

float area_of(Triangle corners) {
    const auto side = [&](int to) {
        return Vec2{corners[to].pos.x - corners[0].pos.x, corners[to].pos.y - corners[0].pos.y};
    };
    return std::abs(side(1).x * side(2).y - side(1).y * side(2).x) / 2;
}

} // namespace

InkPass::InkPass(ImFontAtlas& atlas)
    : stream_(sizeof(ImDrawVert), {{2, GL_FLOAT, offsetof(ImDrawVert, pos)},
                                   {2, GL_FLOAT, offsetof(ImDrawVert, uv)},
                                   {4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col)}}) {
    unsigned char* coverage = nullptr;
    Point size{};
    atlas.GetTexDataAsAlpha8(&coverage, &size.x, &size.y);
    atlas.SetTexID(std::bit_cast<ImTextureID>(std::uintptr_t{atlas_.name()}));

    constexpr std::array<GLint, 4> white_with_coverage{GL_ONE, GL_ONE, GL_ONE, GL_RED};
    atlas_.bind(Sampler::source);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, size.x, size.y, 0, GL_RED, GL_UNSIGNED_BYTE, coverage);
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, white_with_coverage.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void InkPass::draw(const ImDrawList& list, Point window_size) {
    std::vector<ImDrawVert> corners;
    corners.reserve(list.IdxBuffer.Size);
    std::vector<Run> runs;
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const auto bound = static_cast<GLuint>(std::bit_cast<std::uintptr_t>(command.GetTexID()));
        for (const ImDrawIdx index : std::span(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
            corners.push_back(list.VtxBuffer.Data[command.VtxOffset + index]);
        }
        for (std::size_t triangle = command.IdxOffset / 3; triangle < corners.size() / 3; ++triangle) {
            const bool is_in_plain_run = !runs.empty() && !runs.back().texture;
            const Triangle three = std::span(corners).subspan(3 * triangle).first<3>();
            const bool is_plain =
                is_fill(three) && (is_in_plain_run || area_of(three) > pixels_worth_a_switch);
            const auto texture = is_plain ? std::nullopt : std::optional(bound);
            if (runs.empty() || runs.back().texture != texture) {
                runs.push_back({texture, triangle});
            }
            ++runs.back().count;
        }
    }
    stream_.upload(corners);

    glViewport(0, 0, window_size.x, window_size.y);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(Sampler::source));
    for (const Run& run : runs) {
        (run.texture ? textured_ : plain_).use(2.0f / Vec2(window_size));
        if (run.texture) {
            glBindTexture(GL_TEXTURE_2D, *run.texture);
        }
        stream_.draw_triangles(run.first, run.count);
    }
    glDisable(GL_BLEND);
}

} // namespace shardmaze
