#pragma once

#include "shardmaze/scene/scene.hpp"
#include "shardmaze/sim/command.hpp"

namespace shardmaze {

struct BlockChange {
    Cell cell{};
    Block block;
};

/// One tick of a replay.
struct Moment {
    /// What led to it. There are none at the start of a game, or where a saved run goes on.
    std::vector<Command> commands;
    std::vector<BlockChange> changes;
    Events events;
    /// Aim moves too fast to leave to the scenes.
    View view;
    /// Only every few ticks, and without its setup or world.
    std::optional<Scene> scene;
};

/// Up to two seconds of a replay, which can be read without those before. Its first moment has a scene.
struct Stretch {
    static constexpr int ticks_per_scene = 3;
    static constexpr int max_moments = 40 * ticks_per_scene + 1;
    /// A scene keeps the nearest of each kind of body.
    static constexpr int max_enemies = 250;
    static constexpr int max_shots = 120;
    static constexpr int max_pickups = 500;
    static constexpr int max_events = 96;
    /// In one moment.
    static constexpr int max_changes = 1 << 16;

    /// From `encode_world`, if it begins on a new map.
    std::optional<std::string> map;
    std::vector<Moment> moments;
};

class Tape;

// Each writes one track of a stretch, or reads it. The changes come first, and say how many moments there
// are.

void change_track(Tape& tape, std::vector<Moment>& moments);
void command_track(Tape& tape, std::vector<Moment>& moments);
void scene_track(Tape& tape, std::vector<Moment>& moments);

std::string encode_world(const World& world);
World decode_world(std::string_view bytes);

/// The records that hold it.
std::string encode(Stretch stretch);

} // namespace shardmaze
