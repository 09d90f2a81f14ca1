#include "shardmaze/sim/offers.hpp"

#include <algorithm>

namespace shardmaze {

std::vector<Upgrade> draw_offer(const Seed& seed, int round, const Player& player) {
    constexpr std::size_t offer_size = 3;
    std::vector<Upgrade> offer(all_of<Upgrade>.begin(), all_of<Upgrade>.end());
    Random(seed, round, Stream::upgrades).shuffle(offer);
    std::erase_if(offer, [&](Upgrade upgrade) { return player.has(upgrade); });
    offer.resize(std::min(offer.size(), offer_size));
    return offer;
}

void grant(Player& player, Upgrade upgrade) {
    player.upgrades[upgrade] = true;
    player.has_jetpack = player.has_jetpack || upgrade == Upgrade::updraft;
}

void choose_upgrade(Game& game, Player& player, const Command& command) {
    // Nobody keeps the rest of a match waiting for long.
    constexpr WorldTime choosing_time = 20.0_s;
    const bool is_late = game.is_match() && game.phase_time >= choosing_time;
    const auto pick = is_late ? player.offer.begin()
                              : std::ranges::find(player.offer, command.upgrade.value_or(Upgrade::count));
    if (pick != player.offer.end()) {
        grant(player, *pick);
        player.offer.clear();
        game.events.emplace_back(PlayerActed{player.id, Deed::upgraded, player.centre()});
    }
}

} // namespace shardmaze
