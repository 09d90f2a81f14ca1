#include "shardmaze/audio/soundscape.hpp"

#include "shardmaze/core/easing.hpp"
#include "shardmaze/core/overloaded.hpp"

namespace shardmaze {
namespace {

constexpr float focus_pitch = 0.6f;
constexpr float earshot = 28;

struct EnemyVoice {
    Sound call;
    Sound wind_up;
    Sound strike;
    Sound step;
    float step_metres;
};

constexpr auto enemy_voices = table_of<EnemyKind, EnemyVoice>({
    {Sound::stalker_call, Sound::stalker_wind_up, Sound::swipe, Sound::enemy_step, 1.7f},
    {Sound::mite_call, Sound::mite_wind_up, Sound::skitter, Sound::skitter, 2.4f},
    {Sound::spitter_call, Sound::spitter_wind_up, Sound::spit, Sound::enemy_step, 1.2f},
    {Sound::bomber_call, Sound::bomber_wind_up, Sound::swipe, Sound::bomber_call, 5},
    {Sound::brute_call, Sound::brute_wind_up, Sound::slam, Sound::stomp, 1.9f},
    {Sound::minotaur_call, Sound::minotaur_wind_up, Sound::slam, Sound::stomp, 2.4f},
});

constexpr auto weapon_sounds =
    table_of<Weapon, Sound>({Sound::pulse, Sound::lance, Sound::scatter, Sound::ricochet, Sound::breacher});

constexpr auto deed_sounds = table_of<Deed, Sound>(
    {Sound::step, Sound::jump, Sound::pad, Sound::dry_fire, Sound::switch_weapon, Sound::build, Sound::refuse,
     Sound::upgrade, Sound::power_down, Sound::deflect, Sound::power_up, Sound::flare, Sound::death,
     Sound::new_weapon, Sound::power_down, Sound::emerge, Sound::power_up});

constexpr auto news_sounds =
    table_of<News, Sound>({Sound::round_start, Sound::wave, Sound::minotaur_call, Sound::round_cleared,
                           Sound::round_start, Sound::focus_in, Sound::focus_out});

std::optional<Sound> sound_of(const EnemyChangedState& change) {
    const EnemyVoice& voice = enemy_voices[change.kind];
    switch (change.state) {
    case EnemyState::emerging:
        return Sound::emerge;
    case EnemyState::hunting:
        return voice.call;
    case EnemyState::winding_up:
        return voice.wind_up;
    case EnemyState::striking:
        return voice.strike;
    default:
        return enemy_specs[change.kind].is_boss ? std::optional(Sound::stun) : std::nullopt;
    }
}

Sound sound_of(PickupKind kind, const Tally& tally) {
    if (kind == PickupKind::coin) {
        return tally.coins % 2 == 0 ? Sound::coin : Sound::other_coin;
    }
    if (pickup_specs[kind].weapon) {
        return Sound::new_weapon;
    }
    return pickup_specs[kind].power_up || kind == PickupKind::capsule ? Sound::power_up : Sound::supply;
}

} // namespace

void Soundscape::notice(const Events& events, const Scene& before, const Scene& after) {
    const PlayerId me = after.viewer.player;
    const auto place = [&](PlayerId player, Vec3 position) {
        return player == me ? std::nullopt : std::optional(position);
    };
    dispatch(
        events,
        Overloaded{
            [&](const PlayerActed& act) {
                // Another's footsteps are worth more than one's own.
                const float gain = act.player != me && act.deed == Deed::stepped ? 3 : 1;
                mixer_.play(deed_sounds[act.deed], place(act.player, act.position), gain);
            },
            [&](const PlayerLanded& landing) {
                mixer_.play(Sound::land, place(landing.player, landing.position),
                            std::min(landing.speed / 10, 1.6f));
            },
            [&](const PlayerHurt& hurt) {
                mixer_.play(hurt_sound(hurt.health_left), place(hurt.player, hurt.position));
                if (hurt.attacker == me) {
                    mixer_.play(hurt.zone == HitZone::head ? Sound::head_hit : Sound::hit);
                }
            },
            [&](const PlayerKilled& kill) { mixer_.play(Sound::shatter, kill.position, 1.3f); },
            [&](const WeaponFired& shot) {
                mixer_.play(weapon_sounds[shot.weapon], place(shot.player, shot.position));
                mixer_.play(Sound::shell, shot.position + after.viewer.view.right() - up);
            },
            [&](const BeamFlashed& beam) { mixer_.play(Sound::arc, beam.to); },
            [&](const ShotStruckWall& strike) {
                mixer_.play(strike.bounced ? Sound::bounce : Sound::wall_hit, strike.position);
            },
            [&](const EnemyChangedState& change) {
                if (const auto sound = sound_of(change)) {
                    mixer_.play(*sound, change.position);
                }
            },
            [&](const EnemyHit& hit) {
                const Sound landed = hit.zone == HitZone::head ? Sound::head_hit : Sound::hit;
                // The player's own hits answer at full strength however far off they land.
                mixer_.play(hit.glanced ? Sound::glance : landed,
                            hit.attacker == me ? std::nullopt : std::optional(hit.position));
            },
            [&](const EnemyKilled& kill) {
                mixer_.play(Sound::shatter, kill.position, 0.4f + 0.4f * enemy_specs[kill.kind].height);
            },
            [&](const Exploded& blast) { mixer_.play(Sound::explosion, blast.position, blast.radius / 4); },
            [&](const BlockBroken& broken) { mixer_.play(Sound::block_break, centre_of(broken.cell)); },
            [&](const PickupTaken& taken) {
                mixer_.play(sound_of(taken.kind, after.status.tally), place(taken.player, taken.position));
            },
            [&](const GhostChangedMood& change) {
                if (change.mood == GhostMood::eaten) {
                    mixer_.play(Sound::shatter, change.position + up, 1.5f);
                }
            },
            [&](News news) { mixer_.play(news_sounds[news]); }});
    play_footsteps(before, after);
    play_ghosts(before, after);
    play_repeating(after);
}

void Soundscape::play_ghosts(const Scene& before, const Scene& after) {
    constexpr auto voices = table_of<GhostKind, Sound>(
        {Sound::direct_ghost, Sound::ambush_ghost, Sound::pincer_ghost, Sound::shy_ghost});
    constexpr float metres_per_call = 3;
    for (std::size_t index = 0; index < std::min(before.ghosts.size(), after.ghosts.size()); ++index) {
        const GhostPose& ghost = after.ghosts[index];
        const bool is_due = floor_to_int(ghost.metres_moved / metres_per_call) >
                            floor_to_int(before.ghosts[index].metres_moved / metres_per_call);
        if (is_due && ghost.mood != GhostMood::eaten &&
            glm::distance(ghost.position, after.viewer.eye) < earshot) {
            mixer_.play(ghost.mood == GhostMood::frightened ? Sound::frightened_ghost : voices[ghost.kind],
                        ghost.position + up * 1.8f);
        }
    }
    if (before.status.capsule_share > 0 && after.status.capsule_share == 0) {
        mixer_.play(Sound::power_down);
    }
}

void Soundscape::play_footsteps(const Scene& before, const Scene& after) {
    for (const EnemyPose& pose : after.enemies) {
        const EnemyVoice& voice = enemy_voices[pose.kind];
        const EnemyPose* earlier = glm::distance(pose.position, after.viewer.eye) < earshot
                                       ? find_pose(before.enemies, pose.id)
                                       : nullptr;
        if (earlier != nullptr && floor_to_int(pose.stride / voice.step_metres) >
                                      floor_to_int(earlier->stride / voice.step_metres)) {
            mixer_.play(voice.step, pose.position + up * 0.3f);
        }
    }
}

void Soundscape::play_repeating(const Scene& scene) {
    if (scene.viewer.thrusting && scene.tick % 5 == Ticks{}) {
        mixer_.play(Sound::jetpack);
    }
    for (const PlayerPose& pose : scene.players) {
        if (pose.thrusting && scene.tick % 5 == Ticks{}) {
            mixer_.play(Sound::jetpack, pose.feet + up, 1.6f);
        }
    }
    if (scene.viewer.alive && scene.status.is_badly_hurt() && scene.phase == Phase::fighting &&
        scene.tick % 50 == Ticks{}) {
        mixer_.play(Sound::heartbeat);
    }
}

void Soundscape::update(const Scene& scene, const Volumes& volumes, bool paused, Seconds elapsed) {
    // Loudness follows the square root of the gain, roughly.
    const auto gain = [](Dial volume) { return volume.factor() * volume.factor(); };
    const float danger = danger_of(scene);
    ease(danger_, danger, danger > danger_ ? 2.5f : 0.25f, elapsed.count());
    ease(pitch_, scene.in_focus && !paused ? focus_pitch : 1, 12, elapsed.count());
    mixer_.update(*scene.world,
                  {scene.viewer.eye, scene.viewer.view, pitch_, gain(volumes.master), gain(volumes.effects)},
                  elapsed);
    if (!paused) {
        music_.update(danger_, pitch_, gain(volumes.music));
    }
}

float danger_of(const Scene& scene) {
    float threat = 0;
    for (const EnemyPose& pose : scene.enemies) {
        if (pose.state != EnemyState::lurking) {
            threat += enemy_specs[pose.kind].height *
                      saturate(1 - glm::distance(pose.position, scene.viewer.eye) / 35);
        }
    }
    for (const GhostPose& pose : scene.ghosts) {
        threat += pose.mood == GhostMood::waiting
                      ? 0
                      : 4 * saturate(1 - glm::distance(pose.position, scene.viewer.eye) / 16);
    }
    for (const PlayerPose& pose : scene.players) {
        threat += pose.is_opponent ? 2 * saturate(1 - glm::distance(pose.feet, scene.viewer.eye) / 30) : 0;
    }
    const float floor = scene.status.boss_share ? 0.9f : 0.15f;
    return scene.phase == Phase::fighting ? std::max(floor, threat / (threat + 1.6f)) : 0;
}

Sound hurt_sound(int health_left) {
    constexpr std::array by_fifth{Sound::hurt_mortally, Sound::hurt_gravely, Sound::hurt_badly, Sound::hurt,
                                  Sound::hurt_lightly};
    return by_fifth[std::clamp((health_left - 1) * 5 / Player::max_health, 0, 4)];
}

} // namespace shardmaze
