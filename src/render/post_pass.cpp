#include "shardmaze/render/post_pass.hpp"

namespace shardmaze {
namespace {

/// Bloom has the same number of rows at any resolution, so it looks the same and its cost does not grow.
RenderTarget bloom_target(Point view_size, int rows) {
    return {{view_size.x * rows / view_size.y, rows}, RenderTarget::Layout::colour};
}

} // namespace

PostPass::Bloom::Bloom(Point view_size)
    : extract("screen", "bloom_extract"), blur("screen", "bloom_blur"), glare(bloom_target(view_size, 180)),
      tight(bloom_target(view_size, 120)), tight_scratch(bloom_target(view_size, 120)),
      wide(bloom_target(view_size, 40)), wide_scratch(bloom_target(view_size, 40)) {}

PostPass::PostPass(Point view_size, bool bloom) {
    if (bloom) {
        bloom_.emplace(view_size);
    }
}

void PostPass::filter(const RenderTarget& source) const {
    source.texture().bind(Sampler::source);
    corners_.draw_strip(4);
}

void PostPass::screen_over(const RenderTarget& source) const {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    copy_.use();
    filter(source);
    glDisable(GL_BLEND);
}

void PostPass::make_bloom(const Bloom& bloom, const RenderTarget& view) const {
    const auto blur = [&](const RenderTarget& source, const RenderTarget& target, Vec2 axis) {
        target.draw_into();
        bloom.blur.use(axis / Vec2(target.size()));
        filter(source);
    };
    bloom.glare.draw_into();
    bloom.extract.use(0.25f / Vec2(bloom.glare.size()));
    filter(view);
    blur(bloom.glare, bloom.tight_scratch, {1, 0});
    blur(bloom.tight_scratch, bloom.tight, {0, 1});
    blur(bloom.tight, bloom.wide_scratch, {1, 0});
    blur(bloom.wide_scratch, bloom.wide, {0, 1});
    bloom.tight.draw_into();
    screen_over(bloom.wide);
}

void PostPass::draw(const RenderTarget& view, Point window_size) const {
    if (bloom_) {
        make_bloom(*bloom_, view);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, window_size.x, window_size.y);
    copy_.use();
    filter(view);
    if (bloom_) {
        screen_over(bloom_->tight);
    }
    // Mesa's quick way of copying is only for tiles with nothing else waiting to be drawn in them.
    glFlush();
}

} // namespace shardmaze
