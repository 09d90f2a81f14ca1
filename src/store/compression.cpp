#include "shardmaze/store/compression.hpp"

#include <zstd.h>

#include <stdexcept>

namespace shardmaze {
namespace {

constexpr int compression_level = 6;

std::size_t checked(std::size_t zstd_result) {
    if (ZSTD_isError(zstd_result) != 0) {
        throw std::runtime_error(ZSTD_getErrorName(zstd_result));
    }
    return zstd_result;
}

} // namespace

std::string compress(std::string_view bytes) {
    std::string compressed(ZSTD_compressBound(bytes.size()), '\0');
    compressed.resize(checked(
        ZSTD_compress(compressed.data(), compressed.size(), bytes.data(), bytes.size(), compression_level)));
    return compressed;
}

std::string decompress(std::string_view compressed, std::size_t max_mib) {
    // Its two answers for "unknown" are larger than any limit.
    const auto size = ZSTD_getFrameContentSize(compressed.data(), compressed.size());
    if (size > max_mib << 20U) {
        throw std::runtime_error("compressed data is too large");
    }
    std::string bytes(size, '\0');
    bytes.resize(checked(ZSTD_decompress(bytes.data(), bytes.size(), compressed.data(), compressed.size())));
    return bytes;
}

} // namespace shardmaze
