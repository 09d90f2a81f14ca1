#pragma once

#include "shardmaze/store/run_fields.hpp"

namespace shardmaze {

// The records of a replay that are TOML.

/// Opens each sitting: the start of a game, a saved run going on, or a match that is joined. A snapshot
/// follows the last kind.
struct Opening {
    std::string game_version = SHARDMAZE_VERSION;
    std::string rules{rules_version};
    std::string date;
    Standing standing = Standing::ranked;
    GameSetup setup;
    PlayerId viewer{};
    std::optional<Checkpoint> continues;
};

/// What the file claims that its commands lead to.
struct Claim {
    Result result;
    std::string hash;
};

Claim claim_of(const Game& game, PlayerId viewer);

std::string encode(Opening opening);
std::string encode(Claim claim);
/// These throw std::runtime_error.
Opening decode_opening(std::string_view payload);
Claim decode_claim(std::string_view payload);

} // namespace shardmaze
