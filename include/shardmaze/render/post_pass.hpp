#pragma once

#include "shardmaze/render/gl.hpp"

namespace shardmaze {

/// Takes the finished view to the window, at the window's size, with bloom if it is wanted.
class PostPass {
public:
    PostPass(Point view_size, bool bloom);
    void draw(const RenderTarget& view, Point window_size) const;

private:
    struct Bloom {
        explicit Bloom(Point view_size);

        Program extract;
        Program blur;
        RenderTarget near;
        RenderTarget scratch;
        RenderTarget wide;
        RenderTarget wide_scratch;
    };

    void draw_bloom(const Bloom& bloom, const RenderTarget& view) const;
    void filter(const RenderTarget& source, const RenderTarget& target) const;

    VertexStream screen_{0, {}};
    Program composite_;
    std::optional<Bloom> bloom_;
};

} // namespace shardmaze
