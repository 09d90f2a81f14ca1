#pragma once

#include "shardmaze/replay/labels.hpp"
#include "shardmaze/replay/records.hpp"
#include "shardmaze/replay/stretch.hpp"

#include <memory>

namespace shardmaze {

/// A replay file, indexed for seeking. It holds everything up to the first damage.
class Replay {
public:
    static constexpr std::size_t max_mib = 512;

    /// Where a stretch is, and what it needs.
    struct Entry {
        int first_moment = 0;
        std::size_t opening = 0;
        /// Where a match was joined, the game as it stood.
        std::optional<Record> snapshot;
        /// The entry that holds this one's map.
        std::size_t map_entry = 0;
        Record world;
        Record changes;
        Record commands;
        Record scenes;
    };

    /// Throws std::runtime_error, with the cause, if none of it can be played.
    explicit Replay(std::string bytes);
    /// Its errors name the file.
    static Replay load(const std::filesystem::path& file);

    /// In moments, of which there is at least one.
    int length() const { return length_; }
    const std::vector<Opening>& openings() const { return openings_; }
    const std::vector<Entry>& entries() const { return entries_; }
    /// Not set if the file does not reach its end.
    const std::optional<Claim>& claim() const { return claim_; }
    /// Why it does not, such as "it is cut short".
    const std::string& flaw() const { return flaw_; }
    /// The part of the file that more can be added to.
    std::string_view sound_bytes() const { return std::string_view(*bytes_).substr(0, sound_length_); }

    // These throw std::runtime_error if a record is malformed in spite of its checksum.

    /// With only their changes.
    static std::vector<Moment> changes_of(const Entry& entry);
    /// With their changes and scenes. The commands are apart, because other rules may store them otherwise.
    static std::vector<Moment> moments_of(const Entry& entry);
    static void add_commands(const Entry& entry, std::vector<Moment>& moments);

private:
    /// False at a record that is cut short.
    bool read_next(std::string_view& unread);

    /// The records point into it.
    std::shared_ptr<const std::string> bytes_;
    std::vector<Opening> openings_;
    std::vector<Entry> entries_;
    int length_ = 0;
    std::optional<Claim> claim_;
    std::string flaw_ = "it is cut short";
    std::size_t sound_length_ = 0;
};

} // namespace shardmaze
