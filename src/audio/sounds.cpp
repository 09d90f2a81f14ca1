#include "shardmaze/audio/sounds.hpp"

#include <algorithm>
#include <cmath>

namespace shardmaze {
namespace {

using enum Wave;

constexpr float varied = 0.07f;

Layer shower(Layer layer, int grains, float spread) {
    layer.grains = grains;
    layer.grain_spread = spread;
    return layer;
}

/// Bells on the given semitones above A4, one after another.
std::vector<Layer> chime(std::initializer_list<int> semitones, float interval, float length) {
    std::vector<Layer> layers;
    float delay = 0;
    for (const int semitone : semitones) {
        const float pitch = 440 * std::exp2(static_cast<float>(semitone) / 12);
        layers.push_back({pure, pitch, pitch, length, 0.6f, delay, 0.004f});
        layers.push_back({saw, pitch / 2, pitch / 2, length * 0.8f, 0.35f, delay, 0.004f, 3000});
        layers.push_back({bell, 2 * pitch, 2 * pitch, length * 0.4f, 0.15f, delay});
        delay += interval;
    }
    return layers;
}

/// Two voices a little apart, which beat. It is low enough to carry through a wall.
Recipe wail(float from, float to) {
    return {0.85f,
            0,
            {{pure, from, to, 0.9f, 1, 0, 0.12f},
             {saw, from * 1.02f, to * 1.03f, 0.9f, 0.5f, 0, 0.16f, 1400},
             {hiss, from * 5, to * 5, 0.7f, 0.15f, 0, 0.2f}}};
}

/// Lower, longer and harsher as `severity` goes from 0 to 4.
Recipe wound(float severity) {
    const float pitch = 250 - 38 * severity;
    return {
        0.55f + 0.07f * severity,
        0.04f,
        {{pure, 150, 42, 0.3f + 0.06f * severity},
         {saw, pitch, pitch * 0.55f, 0.28f + 0.12f * severity, 0.6f, 0.01f, 0.012f, 1100 + 300 * severity},
         shower({hiss, 2200, 1200, 0.06f, 0.5f}, 2 + 2 * static_cast<int>(severity), 0.1f),
         {pure, 3100, 3100, 0.4f + 0.4f * severity, 0.02f * severity, 0.05f, 0.05f}}};
}

} // namespace

// A layer is {wave, from, to, length, gain, delay, attack, cutoff}.
Recipe recipe_for(Sound sound) {
    switch (sound) {
    case Sound::step:
        return {0.16f,
                0.12f,
                {{pure, 130, 60, 0.1f},
                 {hiss, 1300, 700, 0.08f, 0.5f},
                 {hiss, 3400, 2600, 0.04f, 0.25f, 0.025f}}};
    case Sound::jump:
        return {0.2f, varied, {{pure, 100, 170, 0.14f, 0.7f}, {hiss, 500, 1500, 0.22f, 0.7f, 0, 0.02f}}};
    case Sound::land:
        return {0.34f,
                varied,
                {{pure, 120, 42, 0.24f},
                 {rumble, 1000, 220, 0.18f, 0.6f},
                 shower({hiss, 2800, 2000, 0.03f, 0.2f}, 3, 0.08f)}};
    case Sound::pad:
        return {0.45f,
                0.03f,
                {{saw, 70, 420, 0.8f, 0.7f, 0, 0.02f, 2200},
                 {hiss, 400, 3000, 0.7f, 0.6f, 0, 0.05f},
                 {pure, 90, 45, 0.25f}}};
    case Sound::jetpack:
        return {0.24f,
                varied,
                {{rumble, 520, 420, 0.45f, 1, 0, 0.07f}, {hiss, 2600, 2200, 0.4f, 0.35f, 0, 0.07f}}};
    case Sound::pulse:
        return {0.42f,
                0.05f,
                {{saw, 1500, 190, 0.2f, 0.7f, 0, 0.001f, 6000},
                 {pure, 240, 52, 0.2f},
                 {hiss, 5200, 1800, 0.07f, 0.6f},
                 {bell, 2300, 1500, 0.12f, 0.15f}}};
    case Sound::lance:
        return {0.62f,
                0.03f,
                {{saw, 3600, 95, 0.8f, 0.7f, 0, 0.001f, 7000},
                 {pure, 190, 38, 0.55f},
                 {hiss, 7000, 2500, 0.35f, 0.55f},
                 {bell, 880, 870, 1.1f, 0.2f},
                 {pure, 500, 1500, 0.2f, 0.05f, 0.45f, 0.25f}}};
    case Sound::scatter:
        return {0.7f,
                0.05f,
                {{rumble, 5200, 260, 0.55f},
                 {pure, 170, 40, 0.4f, 1.2f},
                 shower({hiss, 3000, 1400, 0.06f, 0.6f}, 5, 0.03f),
                 {hiss, 1500, 2100, 0.06f, 0.3f, 0.33f},
                 {bell, 700, 560, 0.07f, 0.25f, 0.45f}}};
    case Sound::ricochet:
        return {0.45f,
                0.05f,
                {{bell, 1250, 760, 0.45f, 0.6f},
                 {saw, 130, 520, 0.3f, 0.6f, 0, 0.004f, 3000},
                 {pure, 190, 70, 0.14f},
                 {hiss, 2400, 5200, 0.25f, 0.4f}}};
    case Sound::breacher:
        return {0.65f,
                0.04f,
                {{pure, 210, 46, 0.45f, 1.2f},
                 {rumble, 1500, 180, 0.4f, 0.7f},
                 {hiss, 700, 2200, 0.6f, 0.3f, 0.03f, 0.04f},
                 {bell, 330, 300, 0.12f, 0.25f, 0.5f}}};
    case Sound::dry_fire:
        return {0.25f, 0.04f, {{bell, 1900, 1500, 0.035f}, {hiss, 3500, 3000, 0.025f, 0.7f, 0.04f}}};
    case Sound::switch_weapon:
        return {0.25f,
                0.04f,
                {{hiss, 900, 2400, 0.12f, 0.5f, 0, 0.03f},
                 {bell, 620, 540, 0.07f, 0.8f, 0.1f},
                 {bell, 1150, 1100, 0.09f, 0.6f, 0.17f}}};
    case Sound::shell:
        return {0.06f,
                0.15f,
                {{bell, 4300, 4300, 0.12f, 1, 0.66f},
                 {bell, 4500, 4500, 0.1f, 0.55f, 0.84f},
                 {bell, 4400, 4400, 0.08f, 0.3f, 0.94f}}};
    case Sound::wall_hit:
        return {0.24f,
                0.15f,
                {{hiss, 2600, 900, 0.1f},
                 {pure, 260, 110, 0.06f, 0.6f},
                 shower({bell, 4200, 4200, 0.07f, 0.15f}, 3, 0.12f)}};
    case Sound::bounce:
        return {0.32f, 0.15f, {{bell, 2100, 1350, 0.35f}, {hiss, 4000, 3000, 0.04f, 0.6f}}};
    case Sound::arc:
        return {0.28f,
                0.15f,
                {shower({saw, 900, 500, 0.04f, 0.6f, 0, 0.001f, 7000}, 7, 0.14f),
                 {hiss, 6000, 4000, 0.18f, 0.5f}}};
    case Sound::block_break:
        return {0.6f,
                0.12f,
                {{pure, 110, 40, 0.35f},
                 {rumble, 1800, 200, 0.55f, 0.7f},
                 shower({hiss, 1100, 600, 0.07f, 0.7f}, 12, 0.6f)}};
    case Sound::build:
        return {0.55f,
                0.05f,
                {shower({pure, 170, 80, 0.13f}, 4, 0.14f),
                 shower({hiss, 1400, 900, 0.05f, 0.6f}, 5, 0.14f),
                 {bell, 660, 660, 0.4f, 0.15f, 0.12f}}};
    case Sound::refuse:
        return {0.22f,
                0,
                {{saw, 140, 130, 0.14f, 1, 0, 0.004f, 900}, {saw, 110, 104, 0.2f, 1, 0.1f, 0.004f, 900}}};
    case Sound::explosion:
        return {1.3f,
                0.1f,
                {{pure, 120, 28, 1.1f, 1.3f},
                 {rumble, 3800, 90, 1.6f},
                 shower({hiss, 1500, 700, 0.1f, 0.5f}, 10, 0.7f)}};
    case Sound::flare:
        return {0.6f,
                0,
                {{pure, 2600, 700, 0.15f, 0.35f, 0, 1.35f},
                 {hiss, 600, 3000, 0.15f, 0.7f, 0, 1.35f},
                 {bell, 440, 440, 0.7f, 0.7f},
                 {bell, 466, 466, 0.7f, 0.7f, 0.22f}}};
    case Sound::hit:
        return {0.26f,
                varied,
                {{bell, 1750, 1650, 0.08f}, {hiss, 4500, 3500, 0.04f, 0.6f}, {pure, 330, 180, 0.05f, 0.6f}}};
    case Sound::head_hit:
        return {0.32f,
                0.02f,
                {{pure, 2637, 2637, 0.4f}, {bell, 3951, 3951, 0.22f, 0.4f}, {hiss, 6000, 5000, 0.03f, 0.6f}}};
    case Sound::glance:
        return {0.2f, varied, {{bell, 520, 480, 0.12f}, {hiss, 1500, 1200, 0.04f, 0.5f}}};
    case Sound::shatter:
        return {0.8f,
                0.1f,
                {{pure, 190, 50, 0.25f, 1.1f},
                 {hiss, 6500, 3200, 0.3f, 0.8f},
                 shower({bell, 3300, 3300, 0.22f, 0.3f}, 22, 0.75f)}};
    case Sound::emerge:
        return {0.3f,
                0.12f,
                {{hiss, 500, 3800, 0.15f, 0.6f, 0, 0.45f},
                 shower({bell, 1500, 2100, 0.15f, 0.3f, 0.1f}, 6, 0.45f)}};
    case Sound::enemy_step:
        return {0.3f,
                0.14f,
                {{bell, 820, 700, 0.07f, 0.7f}, {hiss, 3000, 2000, 0.04f, 0.6f}, {pure, 170, 90, 0.08f}}};
    case Sound::skitter:
        return {0.17f,
                0.2f,
                {shower({bell, 2300, 1900, 0.025f}, 5, 0.13f), shower({hiss, 900, 800, 0.02f}, 3, 0.1f)}};
    case Sound::stomp:
        return {0.65f,
                0.1f,
                {{pure, 95, 34, 0.35f}, {rumble, 600, 130, 0.25f, 0.6f}, {bell, 310, 280, 0.12f, 0.2f}}};
    case Sound::swipe:
        return {0.5f, 0.12f, {{hiss, 3800, 700, 0.25f, 1, 0, 0.04f}, {bell, 1900, 1300, 0.2f, 0.2f, 0.04f}}};
    case Sound::spit:
        return {0.6f,
                0.1f,
                {{pure, 900, 170, 0.25f}, {bell, 420, 250, 0.4f, 0.5f}, {hiss, 1800, 600, 0.3f, 0.5f}}};
    case Sound::slam:
        return {1.1f, varied, {{pure, 130, 30, 0.7f, 1.3f}, {rumble, 2200, 120, 0.7f, 0.8f}}};
    case Sound::stun:
        return {0.9f,
                0,
                {{bell, 220, 196, 1.8f},
                 {saw, 160, 55, 1.2f, 0.6f, 0, 0.02f, 900},
                 shower({pure, 2200, 2200, 0.4f, 0.15f}, 6, 1)}};
    case Sound::stalker_call:
        return {0.45f,
                0.12f,
                {{saw, 310, 180, 0.5f, 0.7f, 0, 0.06f, 1900},
                 {bell, 640, 410, 0.5f, 0.4f, 0, 0.08f},
                 {hiss, 2400, 1500, 0.4f, 0.35f, 0, 0.08f}}};
    case Sound::mite_call:
        return {0.26f, 0.15f, {shower({pure, 1700, 2700, 0.06f}, 5, 0.25f)}};
    case Sound::spitter_call:
        return {
            0.45f, 0.1f, {shower({pure, 330, 620, 0.13f}, 6, 0.4f), {bell, 260, 300, 0.5f, 0.4f, 0, 0.1f}}};
    case Sound::bomber_call:
        return {0.45f,
                0.04f,
                {{bell, 980, 980, 0.12f},
                 {bell, 980, 980, 0.12f, 1, 0.2f},
                 {hiss, 5000, 5000, 0.5f, 0.3f, 0, 0.05f}}};
    case Sound::brute_call:
        return {
            0.8f, varied, {{saw, 82, 56, 0.9f, 1, 0, 0.1f, 700}, {rumble, 420, 240, 0.8f, 0.5f, 0, 0.1f}}};
    case Sound::minotaur_call:
        return {1.5f,
                0.03f,
                {{saw, 62, 92, 1.6f, 1, 0, 0.25f, 1200},
                 {saw, 93, 131, 1.5f, 0.7f, 0.05f, 0.25f, 1500},
                 {rumble, 700, 260, 1.5f, 0.5f, 0, 0.2f}}};
    case Sound::stalker_wind_up:
        return {0.6f,
                varied,
                {{saw, 240, 900, 0.14f, 0.7f, 0, 0.33f, 4500}, {hiss, 1500, 5500, 0.12f, 0.7f, 0, 0.33f}}};
    case Sound::mite_wind_up:
        return {0.3f, 0.12f, {{saw, 1100, 2300, 0.08f, 1, 0, 0.18f, 5000}}};
    case Sound::spitter_wind_up:
        return {0.6f,
                varied,
                {{bell, 190, 760, 0.15f, 1, 0, 0.42f}, shower({pure, 500, 900, 0.07f, 0.3f}, 6, 0.45f)}};
    case Sound::bomber_wind_up:
        return {0.8f,
                0.03f,
                {{pure, 700, 2400, 0.08f, 1, 0, 0.52f},
                 {hiss, 3000, 7000, 0.1f, 0.7f, 0, 0.5f},
                 {bell, 980, 980, 0.15f, 0.8f}}};
    case Sound::brute_wind_up:
        return {0.9f,
                varied,
                {{saw, 58, 135, 0.2f, 1, 0, 0.45f, 1200}, {rumble, 200, 900, 0.2f, 0.5f, 0, 0.45f}}};
    case Sound::minotaur_wind_up:
        return {1.4f,
                0.03f,
                {{saw, 52, 165, 0.5f, 1, 0, 0.75f, 1800},
                 {hiss, 700, 500, 0.25f, 0.8f, 0, 0.03f},
                 {hiss, 800, 550, 0.25f, 0.9f, 0.32f, 0.03f}}};
    case Sound::hurt_lightly:
        return wound(0);
    case Sound::hurt:
        return wound(1);
    case Sound::hurt_badly:
        return wound(2);
    case Sound::hurt_gravely:
        return wound(3);
    case Sound::hurt_mortally:
        return wound(4);
    case Sound::death:
        return {0.85f,
                0,
                {{saw, 220, 27, 3, 0.9f, 0, 0.01f, 1500},
                 {pure, 80, 27, 2},
                 shower({bell, 1700, 1500, 0.5f, 0.25f}, 16, 1.4f)}};
    case Sound::deflect:
        return {0.4f, varied, {{bell, 880, 1320, 0.45f}, {pure, 220, 220, 0.25f, 0.6f}}};
    case Sound::heartbeat:
        return {0.45f, 0, {{pure, 75, 42, 0.22f, 1, 0, 0.01f}, {pure, 68, 40, 0.25f, 0.7f, 0.2f, 0.01f}}};
    case Sound::coin:
        return {0.2f, 0, chime({10, 15}, 0.035f, 0.13f)};
    case Sound::other_coin:
        return {0.2f, 0, chime({7, 12}, 0.035f, 0.13f)};
    case Sound::direct_ghost:
        return wail(147, 196);
    case Sound::ambush_ghost:
        return wail(392, 294);
    case Sound::pincer_ghost:
        return wail(233, 247);
    case Sound::shy_ghost:
        return wail(330, 440);
    case Sound::frightened_ghost:
        return {0.5f, varied, {{pure, 700, 1100, 0.14f}, {pure, 1100, 760, 0.16f, 0.8f, 0.13f}}};
    case Sound::supply:
        return {0.36f, 0, chime({7, 12}, 0.06f, 0.45f)};
    case Sound::power_up:
        return {0.5f, 0, chime({0, 7, 12, 16, 19}, 0.055f, 0.8f)};
    case Sound::power_down:
        return {0.32f, 0, chime({7, 3, -5}, 0.09f, 0.45f)};
    case Sound::new_weapon:
        return {0.55f, 0, chime({-12, -5, 0, 12}, 0.08f, 1)};
    case Sound::upgrade:
        return {0.5f, 0, chime({0, 4, 7, 14, 19, 24}, 0.045f, 1.1f)};
    case Sound::focus_in:
        return {0.55f, 0, {{pure, 420, 48, 1.1f}, {hiss, 4200, 260, 0.9f, 0.6f, 0, 0.02f}}};
    case Sound::focus_out:
        return {0.36f, 0, {{pure, 60, 380, 0.12f, 1, 0, 0.16f}, {hiss, 300, 4000, 0.12f, 0.6f, 0, 0.16f}}};
    case Sound::round_start:
        return {0.5f, 0, {{bell, 110, 110, 2.6f}, {pure, 55, 55, 2.2f, 0.8f}, {hiss, 2500, 500, 1.2f, 0.2f}}};
    case Sound::wave:
        return {
            0.36f,
            0,
            {{saw, 110, 110, 1, 1, 0, 0.12f, 1100}, {saw, 116.5f, 116.5f, 1.2f, 0.8f, 0.28f, 0.12f, 1100}}};
    case Sound::round_cleared:
        return {0.55f, 0, chime({-5, 0, 4, 7, 12}, 0.12f, 1.7f)};
    case Sound::menu:
    case Sound::count:
        break;
    }
    return {0.2f, 0, chime({12}, 0, 0.12f)};
}

std::vector<Take> synthesise_takes(Sound sound) {
    Random random(static_cast<std::uint64_t>(sound));
    const Recipe recipe = recipe_for(sound);
    std::vector<Take> takes;
    while (std::ssize(takes) < (recipe.pitch_spread > 0 ? 3 : 1)) {
        takes.emplace_back(synthesise(recipe.layers, random));
    }
    return takes;
}

} // namespace shardmaze
