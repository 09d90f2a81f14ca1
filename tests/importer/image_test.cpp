#include "importer/painter.hpp"
#include "shardmaze/core/image.hpp"
#include "support/catch.hpp"

using namespace shardmaze;
using namespace shardmaze::importer;
using namespace std::string_view_literals;

namespace {

std::string refusal_of(std::string_view bytes) {
    try {
        decode_image(bytes);
        return "accepted";
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

Image sample_image() {
    return paint_maze(perfect_maze(Seed(1), {6, 4}), {.ink = {20, 40, 160, 255}});
}

std::string encode_bmp(const Image& image) {
    std::string bytes;
    stbi_write_bmp_to_func(append_bytes, &bytes, image.size.x, image.size.y, 4, image.pixels.data());
    return bytes;
}

/// One white pixel.
constexpr std::string_view gif = "GIF89a\1\0\1\0\x80\0\0\xff\xff\xff\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"sv;

} // namespace

TEST_CASE("PNG, BMP, JPEG and GIF are decoded") {
    const Image image = sample_image();
    CHECK(decode_image(encode_png(image)) == image);
    CHECK(decode_image(encode_bmp(image)) == image);
    CHECK(decode_image(encode_jpeg(image, 80)).size == image.size);
    CHECK(decode_image(gif) == plain_image({1, 1}, glm::vec4(255)));
}

TEST_CASE("A picture is known by its first bytes") {
    CHECK(is_image(encode_png(sample_image())));
    CHECK(is_image(encode_bmp(sample_image())));
    CHECK_FALSE(is_image(""));
    CHECK_FALSE(is_image("BMX track, by the river\n#####\n"));
}

TEST_CASE("A picture that is cut short is refused") {
    const Image image = sample_image();
    for (const std::string& bytes :
         {encode_png(image), encode_bmp(image), encode_jpeg(image, 80), std::string(gif)}) {
        for (const std::size_t length : {std::size_t{20}, bytes.size() * 2 / 3, bytes.size() * 9 / 10}) {
            CAPTURE(bytes.substr(1, 2), length);
            CHECK(refusal_of(bytes.substr(0, length)).ends_with("picture is damaged or cut short"));
        }
    }
}

TEST_CASE("A file that is no picture of ours is refused with the cause") {
    CHECK(refusal_of("") == "the file is empty");
    CHECK(refusal_of("#####") == "the file is not a PNG, JPEG, BMP or GIF picture");
    CHECK(is_image("RIFF1234WEBPVP8 "));
    CHECK(refusal_of("RIFF1234WEBPVP8 ").starts_with("the WebP format is not supported"));
}

TEST_CASE("A picture is decoded up to the limits and no further") {
    CHECK(refusal_of(encode_png(plain_image({max_pixels_a_side, 1}, {}))) == "accepted");
    CHECK(refusal_of(encode_png(plain_image({1, max_pixels_a_side + 1}, {}))) ==
          "the picture is 1x8193 pixels, and the limit is 8192 a side");
    CHECK(refusal_of(std::string(gif) + std::string(max_image_bytes, ' ')) ==
          "the picture's file is over 64 MiB");
}
