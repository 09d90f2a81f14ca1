#include "shardmaze/net/replica.hpp"

#include "shardmaze/core/hash.hpp"
#include "shardmaze/sim/snapshot.hpp"

#include <fmt/format.h>

namespace shardmaze {

void Replica::step(std::span<const Command> commands) {
    shardmaze::step(game, commands);
    watcher.on_step(game, commands);
}

void Replica::hear(Chat line) {
    // A peer with no window never reads them.
    constexpr std::size_t max_lines = 50;
    if (chat.size() < max_lines) {
        chat.push_back(std::move(line));
    }
}

std::string Replica::password_hash() const {
    return fmt::format("{:016x}", hash_bytes("Shardmaze match " + identity.password));
}

std::uint32_t Replica::check() const {
    return static_cast<std::uint32_t>(hash_of(game));
}

} // namespace shardmaze
