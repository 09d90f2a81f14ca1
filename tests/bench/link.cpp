#include "link.hpp"

#include "statistics.hpp"
#include "support/fake_match.hpp"

namespace shardmaze {

nlohmann::ordered_json measure_link(int enemies) {
    constexpr Seconds time{20};
    FakeMatch match(enemies > 0 ? arena_for_ten(enemies) : forts_for_ten());
    std::vector<double> join_ms;
    while (match.members.size() < GameSetup::max_seats) {
        const Instant start = match.network.now;
        match.seat();
        join_ms.push_back(1000 * in_seconds(match.network.now - start));
    }
    match.run(3.0_s);
    match.network.bytes_to.clear();
    std::vector<double> unconfirmed;
    std::vector<double> alive;
    const FakeMatch::Member& last = match.members.back();
    match.run_until(time, [&] {
        unconfirmed.push_back(1000 * in_seconds(Ticks(last.peer->follower()->unconfirmed().size())));
        alive.push_back(static_cast<double>(std::ranges::count_if(last.game().players, &Player::is_alive)));
        return false;
    });
    std::vector<double> rates;
    for (const FakeMatch::Member& member : match.members) {
        rates.push_back(static_cast<double>(match.network.bytes_to[member.address]) / 1000 / time.count());
    }
    return {{"enemies", last.game().enemies.size()},
            {"mean_players_alive", rounded(mean(alive))},
            {"most_kb_per_s_to_a_client", rounded(*std::max_element(rates.begin() + 1, rates.end()))},
            {"kb_per_s_to_the_host", rounded(rates.front())},
            {"mean_lag_ms", rounded(mean(unconfirmed))},
            {"p99_lag_ms", rounded(percentile(unconfirmed, 99))},
            {"max_join_ms", rounded(percentile(join_ms, 100))},
            {"disagreements", match.disagreements}};
}

} // namespace shardmaze
