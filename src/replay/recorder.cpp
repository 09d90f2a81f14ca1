#include "shardmaze/replay/recorder.hpp"

namespace shardmaze {
namespace {

template <class Pose>
void keep_nearest(std::vector<Pose>& poses, std::ptrdiff_t count, Vec3 eye) {
    if (std::ssize(poses) > count) {
        std::ranges::nth_element(poses, poses.begin() + count, {},
                                 [&](const Pose& pose) { return length_squared(pose.position - eye); });
        poses.resize(count);
        std::ranges::sort(poses, {}, &Pose::id);
    }
}

Scene scene_for_replay(const Game& game, PlayerId viewer) {
    Scene scene = make_scene(game, viewer);
    scene.world = nullptr;
    keep_nearest(scene.enemies, Stretch::max_enemies, scene.viewer.eye);
    keep_nearest(scene.shots, Stretch::max_shots, scene.viewer.eye);
    keep_nearest(scene.pickups, Stretch::max_pickups, scene.viewer.eye);
    return scene;
}

/// Lower matters more.
int rank_of(const Event& event) {
    if (std::holds_alternative<EnemyChangedState>(event)) {
        return 2;
    }
    const bool comes_in_floods = std::holds_alternative<EnemyHit>(event) ||
                                 std::holds_alternative<ShotStruckWall>(event) ||
                                 std::holds_alternative<BlockBroken>(event);
    return comes_in_floods ? 1 : 0;
}

Events events_for_replay(Events events, Vec3 eye) {
    constexpr float earshot = 30;
    std::erase_if(events, [&](const Event& event) {
        const auto* change = std::get_if<EnemyChangedState>(&event);
        return change != nullptr && glm::distance(change->position, eye) > earshot;
    });
    if (events.size() > Stretch::max_events) {
        std::ranges::stable_sort(events, {}, rank_of);
        events.resize(Stretch::max_events);
    }
    return events;
}

std::vector<BlockChange> changes_in(const Game& game) {
    std::vector<Cell> cells = game.world_changes.cells;
    // Neighbours in a row are the cheapest to store.
    std::ranges::sort(cells, {}, [](Cell cell) { return std::tuple(cell.z, cell.x, cell.y); });
    std::vector<BlockChange> changes;
    for (const Cell cell : cells) {
        if (changes.empty() || changes.back().cell != cell) {
            changes.push_back({cell, game.world[cell]});
        }
    }
    return changes;
}

} // namespace

std::vector<Stretch> Recorder::note(const Game& game, PlayerId viewer, std::span<const Command> commands) {
    std::vector<Stretch> complete;
    const bool is_new_map = commands.empty() || game.world_changes.is_new ||
                            game.world_changes.cells.size() > Stretch::max_changes;
    const bool is_cut = is_new_map || contains(game.events, News::round_started);
    if (is_cut && !open_.moments.empty()) {
        complete.push_back(std::exchange(open_, {}));
    }
    if (is_new_map) {
        open_.map = encode_world(game.world);
    }
    Moment moment{.commands = {commands.begin(), commands.end()},
                  .changes = is_new_map ? std::vector<BlockChange>{} : changes_in(game),
                  .events = events_for_replay(game.events, game[viewer].eye()),
                  .view = game[viewer].view};
    if (open_.moments.size() % Stretch::ticks_per_scene == 0) {
        moment.scene = scene_for_replay(game, viewer);
    }
    open_.moments.push_back(std::move(moment));
    if (is_cut || open_.moments.size() == Stretch::max_moments) {
        complete.push_back(std::exchange(open_, {}));
    }
    return complete;
}

std::optional<Stretch> Recorder::break_off() {
    return open_.moments.empty() ? std::nullopt : std::optional(std::exchange(open_, {}));
}

std::optional<Stretch> Recorder::finish(const Game& game, PlayerId viewer) {
    if (!open_.moments.empty()) {
        open_.moments.back().scene = scene_for_replay(game, viewer);
    }
    return break_off();
}

} // namespace shardmaze
