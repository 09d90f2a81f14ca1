#pragma once

#include <cstdint>
#include <string_view>

namespace shardmaze {

/// The same on every platform.
std::uint64_t hash_bytes(std::string_view bytes);

/// The number that up to eight bytes spell, lowest first.
constexpr std::uint64_t little_endian(std::string_view bytes) {
    std::uint64_t value = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        value |= std::uint64_t{static_cast<unsigned char>(bytes[index])} << (8 * index);
    }
    return value;
}

/// SplitMix64's finaliser: a bijection in which every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

/// Order matters.
constexpr std::uint64_t hash_values(auto... values) {
    std::uint64_t hash = 0x5348415244U;
    ((hash = scramble(hash + static_cast<std::uint64_t>(values))), ...);
    return hash;
}

} // namespace shardmaze
