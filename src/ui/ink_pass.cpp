#include "shardmaze/ui/ink_pass.hpp"

#include <imgui.h>

#include <bit>

namespace shardmaze {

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
    for (const ImDrawCmd& command : list.CmdBuffer) {
        for (const ImDrawIdx index : std::span(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
            corners.push_back(list.VtxBuffer.Data[command.VtxOffset + index]);
        }
    }
    stream_.upload(corners);

    glViewport(0, 0, window_size.x, window_size.y);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    program_.use(2.0f / Vec2(window_size));
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(Sampler::source));
    for (const ImDrawCmd& command : list.CmdBuffer) {
        glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(std::bit_cast<std::uintptr_t>(command.GetTexID())));
        stream_.draw_triangles(command.IdxOffset / 3, command.ElemCount / 3);
    }
    glDisable(GL_BLEND);
}

} // namespace shardmaze
