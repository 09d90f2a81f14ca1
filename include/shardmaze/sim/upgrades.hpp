#pragma once

#include "shardmaze/core/enum_array.hpp"

#include <cstdint>
#include <string_view>

namespace shardmaze {

enum class Upgrade : std::uint8_t {
    skewer,
    rebound,
    seeker,
    trident,
    frostbite,
    arc,
    momentum,
    chain_reaction,
    shrapnel,
    headhunter,
    frenzy,
    backlash,
    last_stand,
    wraith,
    clarity,
    updraft,
    minefield,
    count,
};

struct UpgradeSpec {
    std::string_view name;
    std::string_view effect;
};

inline constexpr auto upgrade_specs = table_of<Upgrade, UpgradeSpec>({
    {"Skewer", "Shots pass through two more enemies."},
    {"Rebound", "Shots bounce off walls twice, and turn towards an enemy as they do."},
    {"Seeker", "Shots curve towards the heads of enemies in front of them."},
    {"Trident", "Every third shot fires to the left and right as well."},
    {"Frostbite", "A hit chills an enemy and those beside it: they move and wind up at half speed."},
    {"Arc", "A hit leaps to the nearest other enemy for half its damage."},
    {"Momentum", "The faster you move, the harder you hit: up to double."},
    {"Chain Reaction", "Kills explode. The blast never hurts you."},
    {"Shrapnel", "Kills burst into a ring of shards that carry your other upgrades."},
    {"Headhunter", "Head shots hit twice as hard again, and such kills heal you."},
    {"Frenzy", "Every second kill of a streak gives a burst of Fast Shooting and Free Ammo."},
    {"Backlash", "When you are hurt, a shock wave throws enemies back."},
    {"Last Stand", "Once a round, a killing blow leaves you alive and briefly shielded."},
    {"Wraith", "Every sixth kill lets you Walk Through Walls, and you take half damage while you can."},
    {"Clarity", "In Focus you fire, recharge and recover at full speed."},
    {"Updraft", "Gain a jetpack: press jump again in the air. Landing hard blasts enemies."},
    {"Minefield", "Your walls explode outwards when enemies come near. More bricks each round."},
});

using Upgrades = EnumArray<Upgrade, bool>;

} // namespace shardmaze
