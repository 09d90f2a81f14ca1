#include "shardmaze/core/image.hpp"

#include <fmt/format.h>
#include <glm/ext/vector_int2_sized.hpp>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <optional>
#include <stdexcept>

namespace shardmaze {
namespace {

using namespace std::string_view_literals;

constexpr int channels = 4;

struct Format {
    std::string_view name;
    /// How a file begins, with `?` for any byte.
    std::string_view signature;
    bool supported = true;
};

constexpr std::array formats{
    Format{"PNG", "\x89PNG"},
    Format{"JPEG", "\xff\xd8\xff"},
    Format{"GIF", "GIF8?a"},
    Format{"BMP", "BM?????????????\0\0\0"sv},
    Format{"WebP", "RIFF????WEBP", false},
    Format{"HEIC or AVIF", "\0\0\0?ftyp"sv, false},
    Format{"TIFF", "II*\0"sv, false},
    Format{"TIFF", "MM\0*"sv, false},
};

std::optional<Format> format_of(std::string_view bytes) {
    const auto found = std::ranges::find_if(formats, [&](const Format& format) {
        return std::ranges::equal(format.signature, bytes.substr(0, format.signature.size()),
                                  [](char wanted, char byte) { return wanted == '?' || wanted == byte; });
    });
    return found == formats.end() ? std::nullopt : std::optional(*found);
}

/// stb makes up the missing part of a file that is cut short, so it reads through this, which notices.
struct Source {
    std::string_view rest;
    bool overrun = false;
};

constexpr stbi_io_callbacks source_callbacks{
    .read =
        [](void* context, char* buffer, int wanted) {
            Source& source = *static_cast<Source*>(context);
            source.overrun = source.overrun || (source.rest.empty() && wanted > 0);
            const std::size_t count = source.rest.copy(buffer, wanted);
            source.rest.remove_prefix(count);
            return static_cast<int>(count);
        },
    .skip =
        [](void* context, int count) {
            std::string_view& rest = static_cast<Source*>(context)->rest;
            rest.remove_prefix(std::min<std::size_t>(count, rest.size()));
        },
    .eof = [](void* context) { return static_cast<Source*>(context)->rest.empty() ? 1 : 0; },
};

std::runtime_error damaged(const Format& format) {
    return std::runtime_error(fmt::format("the {} picture is damaged or cut short", format.name));
}

/// Looks at the header alone, before any memory is spent on what it claims.
void check_size(std::string_view bytes, const Format& format) {
    if (bytes.size() > max_image_bytes) {
        throw std::runtime_error(fmt::format("the picture's file is over {} MiB", max_image_bytes >> 20U));
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = static_cast<int>(bytes.size());
    Point size{};
    if (stbi_info_from_memory(data, length, &size.x, &size.y, nullptr) == 0) {
        throw damaged(format);
    }
    const bool deep = stbi_is_16_bit_from_memory(data, length) != 0;
    const int limit = deep ? max_pixels_a_side / 2 : max_pixels_a_side;
    // A BMP stored top row first has a negative height.
    const glm::i64vec2 sides = glm::abs(glm::i64vec2(size));
    if (std::max(sides.x, sides.y) > limit) {
        throw std::runtime_error(fmt::format("the picture is {}x{} pixels, and the limit{} is {} a side",
                                             sides.x, sides.y, deep ? " at 16 bits a channel" : "", limit));
    }
    if (std::min(sides.x, sides.y) == 0) {
        throw damaged(format);
    }
}

} // namespace

bool is_image(std::string_view bytes) {
    return format_of(bytes).has_value();
}

Image decode_image(std::string_view bytes) {
    const std::optional<Format> format = format_of(bytes);
    if (!format) {
        throw std::runtime_error(bytes.empty() ? "the file is empty"
                                               : "the file is not a PNG, JPEG, BMP or GIF picture");
    }
    if (!format->supported) {
        throw std::runtime_error(
            fmt::format("the {} format is not supported, so save the picture as a PNG", format->name));
    }
    check_size(bytes, *format);

    Image image;
    Source source{bytes};
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_callbacks(&source_callbacks, &source, &image.size.x, &image.size.y, nullptr, channels),
        stbi_image_free);
    if (!decoded && stbi_failure_reason() == "outofmem"sv) {
        throw std::runtime_error("there is not enough memory to decode the picture");
    }
    if (!decoded || source.overrun) {
        throw damaged(*format);
    }
    image.pixels.resize(static_cast<std::size_t>(image.size.x) * image.size.y);
    std::memcpy(image.pixels.data(), decoded.get(), image.pixels.size() * channels);
    return image;
}

std::string encode_png(const Image& image) {
    std::string bytes;
    const auto append = [](void* context, void* data, int count) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data), count);
    };
    if (stbi_write_png_to_func(append, &bytes, image.size.x, image.size.y, channels, image.pixels.data(),
                               0) == 0) {
        throw std::runtime_error("there is not enough memory to encode the picture");
    }
    return bytes;
}

} // namespace shardmaze
