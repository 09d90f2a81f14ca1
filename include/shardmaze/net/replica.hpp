#pragma once

#include "shardmaze/net/messages.hpp"
#include "shardmaze/sim/game.hpp"

#include <chrono>
#include <functional>
#include <memory>

namespace shardmaze {

/// From any fixed start.
using Instant = std::chrono::milliseconds;

/// The sequencer is taken for gone after this much silence.
inline constexpr Instant patience{1500};
/// So that a flood cannot hold a tick up for ever.
inline constexpr int max_packets_in_a_tick = 2000;
/// Peers compare hashes this often.
inline constexpr Ticks check_interval{ticks_per_second};

struct Identity {
    std::string name;
    std::string password;
};

/// What a peer's owner hears of the confirmed game, and when it wants no more of it.
struct MatchWatcher {
    /// The game is new, or has been replaced.
    std::function<void(const Game&, PlayerId seat)> on_start = [](const Game&, PlayerId) {};
    std::function<void(const Game&, std::span<const Command>)> on_step = [](const Game&,
                                                                            std::span<const Command>) {};
    std::function<bool(const Game&)> is_done = [](const Game&) { return false; };
};

/// One peer's copy of the match. It outlasts the peer's changes of role.
struct Replica {
    std::unique_ptr<Transport> transport;
    Identity identity;
    MatchWatcher watcher;

    /// It has no players until the first snapshot has come.
    Game game;
    PlayerId seat{};
    Roster roster;
    /// Not yet shown.
    std::vector<Chat> chat;
    Attempt last_attempt = 0;

    bool has_game() const { return !game.players.empty(); }
    bool is_done() const { return has_game() && watcher.is_done(game); }
    void step(std::span<const Command> commands);
    void send(Address to, Delivery delivery, Message message) const {
        transport->send(to, delivery, encode(std::move(message)));
    }
    void hear(Chat line);
    /// It keeps a password that a player also uses elsewhere off the wire. It is no defence against an
    /// eavesdropper.
    std::string password_hash() const;
    /// Enough of the game's hash to tell two games apart.
    std::uint32_t check() const;
};

} // namespace shardmaze
