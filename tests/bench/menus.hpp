#pragma once

#include "shardmaze/app/options.hpp"

#include <nlohmann/json.hpp>

namespace shardmaze {

/// The frames of the title screen and its pages, when the player has `files` each of saved runs, scores and
/// replays.
nlohmann::ordered_json measure_menus(PlayOptions options, int files);

} // namespace shardmaze
