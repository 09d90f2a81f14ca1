#include "shardmaze/importer/palette.hpp"

#include "shardmaze/core/random.hpp"

#include <cmath>

namespace shardmaze::importer {
namespace {

constexpr int most_samples = 40'000;
/// Wall, floor, and a solution or a page that may cover more than either.
constexpr std::size_t most_colours = 3;
/// Colours nearer to each other than this are one colour with noise.
constexpr float least_contrast = 44;
constexpr float tint_weight = 2;

/// At random places, since any stride could fall into step with the maze's grid.
std::vector<glm::u8vec4> sample_pixels(const Image& image) {
    if (image.pixels.size() <= most_samples) {
        return image.pixels;
    }
    Random random;
    std::vector<glm::u8vec4> samples(most_samples);
    std::ranges::generate(samples, [&] { return random.pick(image.pixels); });
    return samples;
}

/// White, unless what is drawn would vanish against it.
float backdrop_for(const std::vector<glm::u8vec4>& samples) {
    const auto count_near = [&](float grey, float reach) {
        return std::ranges::count_if(samples, [&](glm::u8vec4 pixel) {
            return pixel.a > 64 && glm::distance(Rgb(pixel), Rgb(grey)) < reach;
        });
    };
    const auto visible = std::ranges::count_if(samples, [](glm::u8vec4 pixel) { return pixel.a > 64; });
    const auto white = count_near(255, 96);
    return white > 20 * count_near(0, 96) && 10 * white > visible ? 0 : 255;
}

/// Pixels of nearly one colour.
struct Swatch {
    Rgb sum{};
    float count = 0;

    Rgb colour() const { return sum / count; }
};

std::vector<Swatch> swatches_of(const std::vector<glm::u8vec4>& samples, float backdrop) {
    constexpr int levels = 16;
    std::vector<Swatch> swatches(std::size_t{levels} * levels * levels);
    for (const glm::u8vec4 pixel : samples) {
        const Rgb colour = flatten(pixel, backdrop);
        const glm::ivec3 level = glm::ivec3(colour) * levels / 256;
        Swatch& swatch = swatches[(level.r * levels + level.g) * levels + level.b];
        swatch.sum += colour;
        ++swatch.count;
    }
    std::erase_if(swatches, [](const Swatch& swatch) { return swatch.count == 0; });
    return swatches;
}

/// The commonest colour, then those that are both common and far from the ones before.
std::vector<Rgb> main_colours(const std::vector<Swatch>& swatches) {
    std::vector<Rgb> colours;
    const auto prominence = [&](const Swatch& swatch) {
        float distance = 512;
        for (const Rgb colour : colours) {
            distance = std::min(distance, glm::distance(colour, swatch.colour()));
        }
        return distance < least_contrast ? 0 : swatch.count * distance * distance;
    };
    while (colours.size() < most_colours) {
        const auto best = std::ranges::max_element(swatches, {}, prominence);
        if (best == swatches.end() || prominence(*best) == 0) {
            break;
        }
        colours.push_back(best->colour());
    }
    return colours;
}

} // namespace

ToneScale::ToneScale(const Palette& palette) : wall_(palette.wall), span_(palette.floor - palette.wall) {
    const float contrast_squared = std::max(length_squared(span_), 1.0f);
    blend_per_offset_ = span_ / contrast_squared;
    tone_per_tint_ = tint_weight * 255 / std::sqrt(contrast_squared / 3);
}

std::vector<Palette> likely_palettes(const Image& image) {
    const std::vector<glm::u8vec4> samples = sample_pixels(image);
    const float backdrop = backdrop_for(samples);
    const std::vector<Rgb> colours = main_colours(swatches_of(samples, backdrop));
    if (colours.size() < 2) {
        return {};
    }
    std::vector<Palette> palettes;
    for (const Rgb wall : colours) {
        const Rgb floor = wall == colours[0] ? colours[1] : colours[0];
        palettes.push_back({wall, floor, backdrop});
    }
    std::ranges::stable_sort(palettes, {}, [](const Palette& palette) { return lightness_of(palette.wall); });
    return palettes;
}

} // namespace shardmaze::importer
