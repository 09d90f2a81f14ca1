#pragma once

#include "shardmaze/render/gl.hpp"

namespace shardmaze {

/// Takes the finished view to the window, at the window's size, with bloom if it is wanted.
///
/// Only plain copies touch the window's pixels. With no depth buffer on the window and BGRA textures,
/// software renderers do those in integers, at a fifth of the cost of one shader that reads both the view and
/// the bloom.
class PostPass {
public:
    PostPass(Point view_size, bool bloom);
    void draw(const RenderTarget& view, Point window_size) const;

private:
    struct Bloom {
        explicit Bloom(Point view_size);

        Program extract;
        Program blur;
        RenderTarget glare;
        RenderTarget tight;
        RenderTarget tight_scratch;
        RenderTarget wide;
        RenderTarget wide_scratch;
    };

    void make_bloom(const Bloom& bloom, const RenderTarget& view) const;
    /// Runs the program in use over the current target.
    void filter(const RenderTarget& source) const;
    /// Lightens the current target by `source`, never past white.
    void screen_over(const RenderTarget& source) const;

    VertexStream corners_{0, {}};
    Program copy_{"screen", "copy"};
    std::optional<Bloom> bloom_;
};

} // namespace shardmaze
