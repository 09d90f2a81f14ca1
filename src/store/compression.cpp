#include "shardmaze/store/compression.hpp"

#include <zstd.h>

#include <memory>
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
    // Left unwritten, the room for the worst case takes no memory.
    const std::size_t room = ZSTD_compressBound(bytes.size());
    const auto buffer = std::make_unique_for_overwrite<char[]>(room); // NOLINT(*-avoid-c-arrays)
    return {buffer.get(),
            checked(ZSTD_compress(buffer.get(), room, bytes.data(), bytes.size(), compression_level))};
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
