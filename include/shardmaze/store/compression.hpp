#pragma once

#include <string>
#include <string_view>

namespace shardmaze {

std::string compress(std::string_view bytes);
/// Throws std::runtime_error if it is malformed, or would give more than the limit.
std::string decompress(std::string_view compressed, std::size_t max_mib);

} // namespace shardmaze
