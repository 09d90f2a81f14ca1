#include "shardmaze/replay/playback.hpp"

namespace shardmaze {
namespace {

ShotPose flown(ShotPose shot, Seconds time) {
    const float metres = shot_specs[shot.kind].speed * time.count();
    shot.position += shot.direction * metres;
    shot.metres_flown += metres;
    return shot;
}

/// Many shots are in only one of two scenes, and fly on from where that one has them.
void fly_shots(const Scene& earlier, Seconds since, const Scene& later, Seconds until, Scene& scene) {
    for (ShotPose& shot : scene.shots) {
        if (find_pose(later.shots, shot.id) == nullptr) {
            shot = flown(shot, since * earlier.time_scale());
        }
    }
    for (const ShotPose& shot : later.shots) {
        const ShotPose now = flown(shot, -until * later.time_scale());
        if (find_pose(earlier.shots, shot.id) == nullptr && now.metres_flown > 0) {
            scene.shots.push_back(now);
        }
    }
    std::ranges::sort(scene.shots, {}, &ShotPose::id);
}

} // namespace

Playback::Playback(Replay replay) : replay_(std::move(replay)) {
    seek(0);
    feed_.events = moments_.front().events;
}

void Playback::seek(int moment) {
    const std::vector<Replay::Entry>& entries = replay_.entries();
    moment = std::clamp(moment, 0, replay_.length() - 1);
    const std::size_t wanted =
        std::ranges::upper_bound(entries, moment, {}, &Replay::Entry::first_moment) - entries.begin() - 1;
    const std::size_t map_entry = entries[wanted].map_entry;
    if (wanted != map_entry) {
        world_ = decode_world(entries[map_entry].world.payload());
    }
    for (std::size_t passed = map_entry; passed < wanted; ++passed) {
        for (const Moment& earlier : Replay::changes_of(entries[passed])) {
            apply(earlier);
        }
    }
    enter(wanted);
    while (position() < moment) {
        apply(moments_[++index_]);
    }
    feed_.after = current_scene();
    feed_.push(feed_.after, {});
}

bool Playback::advance() {
    if (is_at_end()) {
        return false;
    }
    if (index_ + 1 == std::ssize(moments_)) {
        enter(entry_ + 1);
    } else {
        apply(moments_[++index_]);
    }
    feed_.push(current_scene(), moments_[index_].events);
    return true;
}

void Playback::enter(std::size_t entry) {
    const Replay::Entry& entered = replay_.entries()[entry];
    std::vector<Moment> moments = Replay::moments_of(entered);
    if (!moments.front().scene) {
        throw std::runtime_error("a stretch has no scene to start from");
    }
    if (entered.map_entry == entry) {
        world_ = decode_world(entered.world.payload());
    }
    moments_ = std::move(moments);
    entry_ = entry;
    index_ = 0;
    apply(moments_.front());
}

void Playback::apply(const Moment& moment) {
    for (const BlockChange& change : moment.changes) {
        if (!world_.contains(change.cell)) {
            throw std::runtime_error("a block is outside the map");
        }
        world_.set(change.cell, change.block);
    }
}

Scene Playback::current_scene() const {
    const auto has_scene = [](const Moment& moment) { return moment.scene.has_value(); };
    const auto now = moments_.begin() + index_;
    const auto last = std::find_if(std::reverse_iterator(now + 1), moments_.rend(), has_scene).base() - 1;
    const auto next = std::find_if(now, moments_.end(), has_scene);

    // NOLINTBEGIN(bugprone-unchecked-optional-access): both were found by having a scene.
    Scene scene = *last->scene;
    if (next != last && next != moments_.end()) {
        const Ticks since(now - last);
        const Ticks until(next - now);
        // Backwards, so that nothing appears or changes before its time.
        scene = interpolate(*next->scene, *last->scene, Seconds(until) / Seconds(since + until));
        fly_shots(*last->scene, since, *next->scene, until, scene);
    }
    // NOLINTEND(bugprone-unchecked-optional-access)
    for (auto passed = last + 1; passed <= now; ++passed) {
        ++scene.tick;
        dispatch(passed->events, [&](const EnemyKilled& kill) {
            std::erase_if(scene.enemies, [&](const EnemyPose& pose) { return pose.id == kill.enemy; });
        });
    }
    scene.setup = replay_.openings()[replay_.entries()[entry_].opening].setup;
    scene.world = &world_;
    scene.viewer.view = now->view;
    return scene;
}

} // namespace shardmaze
