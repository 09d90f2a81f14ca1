#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace shardmaze {

// A replay file is a signature and then records, each with a checksum. It is only ever added to, so a crash
// costs no more than its last record.

inline constexpr std::string_view replay_signature = "Shardmaze replay\r\n\x1a\n";

enum class RecordKind : std::uint8_t { start, world, changes, commands, scenes, end, snapshot, count };

struct Record {
    RecordKind kind = RecordKind::start;
    std::string_view compressed;

    /// Throws std::runtime_error if it is malformed, or larger than its kind can be.
    std::string payload() const;
};

/// The bytes of a record that holds `payload`.
std::string make_record(RecordKind kind, std::string_view payload);

/// Takes one record off the front of `bytes`, or nothing if they stop short of one. Throws std::runtime_error
/// if it is damaged.
std::optional<Record> take_record(std::string_view& bytes);

} // namespace shardmaze
