#include "shardmaze/core/hash.hpp"

#include <xxhash.h>

namespace shardmaze {

std::uint64_t hash_bytes(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace shardmaze
