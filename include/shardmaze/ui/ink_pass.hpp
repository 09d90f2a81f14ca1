#pragma once

#include "shardmaze/render/gl.hpp"

struct ImDrawList;
struct ImFontAtlas;

namespace shardmaze {

/// Draws Dear ImGui's triangles on the window. ImGui's own back end filters a four-channel atlas for every
/// pixel, which costs a software renderer twice as much, and text that is made to size needs neither.
class InkPass {
public:
    /// Builds the atlas, which must have all its fonts.
    explicit InkPass(ImFontAtlas& atlas);

    void draw(const ImDrawList& list, Point window_size);

private:
    Texture atlas_{GL_TEXTURE_2D};
    Program plain_{"ink", "ink", "#define PLAIN"};
    Program textured_{"ink", "ink"};
    VertexStream stream_;
};

} // namespace shardmaze
