#pragma once

#include "shardmaze/audio/take.hpp"
#include "shardmaze/core/enum_array.hpp"

namespace shardmaze {

enum class Sound : std::uint8_t {
    step,
    jump,
    land,
    pad,
    jetpack,
    pulse,
    lance,
    scatter,
    ricochet,
    breacher,
    dry_fire,
    switch_weapon,
    shell,
    wall_hit,
    bounce,
    arc,
    block_break,
    build,
    refuse,
    explosion,
    flare,
    hit,
    head_hit,
    glance,
    shatter,
    emerge,
    enemy_step,
    skitter,
    stomp,
    swipe,
    spit,
    slam,
    stun,
    stalker_call,
    mite_call,
    spitter_call,
    bomber_call,
    brute_call,
    minotaur_call,
    stalker_wind_up,
    mite_wind_up,
    spitter_wind_up,
    bomber_wind_up,
    brute_wind_up,
    minotaur_wind_up,
    hurt_lightly,
    hurt,
    hurt_badly,
    hurt_gravely,
    hurt_mortally,
    death,
    deflect,
    heartbeat,
    supply,
    power_up,
    power_down,
    new_weapon,
    upgrade,
    focus_in,
    focus_out,
    round_start,
    wave,
    round_cleared,
    coin,
    other_coin,
    direct_ghost,
    ambush_ghost,
    pincer_ghost,
    shy_ghost,
    frightened_ghost,
    menu,
    count,
};

struct Recipe {
    /// At 3 m.
    float loudness = 1;
    /// How far the pitch varies from one playing to the next. Sounds that carry a tune keep theirs.
    float pitch_spread = 0;
    std::vector<Layer> layers;
};

Recipe recipe_for(Sound sound);

/// A sound that varies gets several.
std::vector<Take> synthesise_takes(Sound sound);

} // namespace shardmaze
