#include "shardmaze/render/post_pass.hpp"

namespace shardmaze {
namespace {

/// Bloom has the same number of rows at any resolution, so it looks the same and its cost does not grow.
Point bloom_size(Point view_size, int rows) {
    return {view_size.x * rows / view_size.y, rows};
}

} // namespace

PostPass::Bloom::Bloom(Point view_size)
    : extract("screen", "bloom_extract"), blur("screen", "bloom_blur"),
      near(bloom_size(view_size, 180), RenderTarget::Layout::colour),
      scratch(near.size(), RenderTarget::Layout::colour),
      wide(bloom_size(view_size, 60), RenderTarget::Layout::colour),
      wide_scratch(wide.size(), RenderTarget::Layout::colour) {}

PostPass::PostPass(Point view_size, bool bloom)
    : composite_("screen", "composite", bloom ? "#define BLOOM" : "") {
    if (bloom) {
        bloom_.emplace(view_size);
    }
}

void PostPass::filter(const RenderTarget& source, const RenderTarget& target) const {
    target.draw_into();
    source.texture().bind(Sampler::source);
    screen_.draw_triangles(0, 1);
}

void PostPass::draw_bloom(const Bloom& bloom, const RenderTarget& view) const {
    const auto blur = [&](const RenderTarget& source, const RenderTarget& target, Vec2 axis) {
        bloom.blur.use(axis / Vec2(target.size()));
        filter(source, target);
    };
    bloom.extract.use(0.25f / Vec2(bloom.near.size()));
    filter(view, bloom.near);
    blur(bloom.near, bloom.scratch, {1, 0});
    blur(bloom.scratch, bloom.near, {0, 1});
    blur(bloom.near, bloom.wide_scratch, {1, 0});
    blur(bloom.wide_scratch, bloom.wide, {0, 1});

    // The wide glow goes into the near one here, where there are few pixels, so the window's pass reads only
    // one.
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    bloom.blur.use({});
    filter(bloom.wide, bloom.near);
    glDisable(GL_BLEND);
    bloom.near.texture().bind(Sampler::bloom);
}

void PostPass::draw(const RenderTarget& view, Point window_size) const {
    if (bloom_) {
        draw_bloom(*bloom_, view);
    }
    draw_into_window(window_size);
    view.texture().bind(Sampler::source);
    composite_.use();
    screen_.draw_triangles(0, 1);
}

} // namespace shardmaze
