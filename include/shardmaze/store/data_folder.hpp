#pragma once

#include "shardmaze/core/enum_array.hpp"
#include "shardmaze/store/files.hpp"

#include <compare>
#include <optional>

namespace shardmaze {

/// The data folder's parts.
enum class Shelf : std::uint8_t {
    top,
    runs,
    scores,
    replays,
    /// An empty file for each replay that the game may prune. A replay without one is the player's.
    prunable,
    screenshots,
    count,
};

/// Names the files of one game. Those made later sort later.
class GameId {
public:
    GameId() = default;
    static GameId fresh();

    static GameId of(const std::filesystem::path& file) { return GameId(to_utf8(file.stem())); }

    const std::string& text() const { return text_; }
    friend auto operator<=>(const GameId&, const GameId&) = default;

private:
    explicit GameId(std::string text) : text_(std::move(text)) {}

    std::string text_;
};

/// Where one player's files are. Each game has files of its own, so two copies of the program need no lock.
class DataFolder {
public:
    /// With no root it holds nothing, and every attempt to write throws.
    explicit DataFolder(std::optional<std::filesystem::path> root) : root_(std::move(root)) {}

    /// Empty if there is no root.
    std::filesystem::path path_of(Shelf shelf) const;
    /// `name` gets the shelf's ending.
    std::filesystem::path file(Shelf shelf, std::string_view name) const;
    /// The same, after making the shelf if it is missing.
    std::filesystem::path file_to_write(Shelf shelf, std::string_view name) const;
    std::vector<std::filesystem::path> files(Shelf shelf) const;

private:
    std::optional<std::filesystem::path> root_;
};

inline constexpr std::string_view replay_ending = ".shardreplay";

} // namespace shardmaze
