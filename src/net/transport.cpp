#include "shardmaze/net/transport.hpp"

#include <fmt/format.h>

namespace shardmaze {

std::string Address::text() const {
    return fmt::format("{}.{}.{}.{}:{}", ip >> 24U, ip >> 16U & 255U, ip >> 8U & 255U, ip & 255U, port);
}

} // namespace shardmaze
