#pragma once

#include "shardmaze/net/transport.hpp"
#include "shardmaze/sim/command.hpp"
#include "shardmaze/sim/ids.hpp"

#include <variant>
#include <vector>

namespace shardmaze {

inline constexpr std::size_t max_message_bytes = 2048;
inline constexpr std::size_t max_chat_bytes = 160;
inline constexpr std::size_t snapshot_part_bytes = 1000;
inline constexpr int max_snapshot_parts = 16'000;
inline constexpr int max_turns_in_message = 6;
inline constexpr int max_intents_in_message = 48;

/// Peers play together only if this is the same.
std::string network_version();

/// Numbers one try at joining, so that what is left over from an earlier one is ignored.
using Attempt = int;

/// This and Refusal keep their first fields in every version, so that any two can tell that they differ.
struct Hello {
    std::string version;
    Attempt attempt = 0;
    std::string name;
    std::string password_hash;
};

struct Refusal {
    std::string reason;
};

/// From a peer that is not the sequencer.
struct Redirect {
    Address sequencer;
};

struct SnapshotPart {
    Attempt attempt = 0;
    PlayerId seat{};
    int count = 1;
    std::string bytes;
};

/// What a player wants. It has no way to name another player, a place, a speed or a hit.
struct Intent {
    Command command;
    /// The tick that the player was looking at.
    Ticks seen{};
};

struct Inputs {
    Attempt attempt = 0;
    /// It has every turn up to this one, and lacks that many after it which have been overtaken.
    Ticks has_through{};
    int missing = 0;
    /// Intents are numbered from 0 in each attempt. These are all that are not yet known to have arrived.
    int first = 0;
    std::vector<Intent> intents;
};

/// One tick's commands.
struct Turn {
    std::vector<Command> commands;
    /// How many of the recipient's intents had been used by its end.
    int intents_used = 0;
};

struct Turns {
    Attempt attempt = 0;
    int intents_received = 0;
    /// The game's hash after a recent tick.
    Ticks checked_tick{};
    std::uint32_t checked_hash = 0;
    Ticks first{};
    std::vector<Turn> turns;
};

struct Member {
    PlayerId seat{};
    Address address;
    int ping_ms = 0;
};

struct Roster {
    /// The people in the match, in order of succession. The sequencer is first.
    std::vector<Member> members;
    bool has_password = false;
};

struct Chat {
    /// The sequencer fills it in.
    PlayerId seat{};
    std::string text;
};

struct Farewell {};

using Message = std::variant<Hello, Refusal, Redirect, SnapshotPart, Inputs, Turns, Roster, Chat, Farewell>;

std::string encode(Message message);
/// Nothing if it is malformed or too large.
std::optional<Message> decode_message(std::string_view bytes);

} // namespace shardmaze
