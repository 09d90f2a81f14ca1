#include "balance.hpp"

#include "shardmaze/bot/autopilot.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/sim/offers.hpp"
#include "statistics.hpp"

#include <nlohmann/json.hpp>

#include <atomic>
#include <thread>

namespace shardmaze {
namespace {

using Json = nlohmann::ordered_json;

struct Run {
    int last_round = 0;
    /// Rounds cleared, and the share of the last one's enemies killed.
    double progress = 0;
    double seconds = 0;
    std::vector<double> round_seconds;
    std::vector<double> first_fight_seconds;
    double longest_lull = 0;
    Tally tally;
};

/// A fight is an enemy or a player being hit.
bool has_fighting(const Events& events) {
    return std::ranges::any_of(events, [](const Event& event) {
        return std::holds_alternative<EnemyHit>(event) || std::holds_alternative<PlayerHurt>(event);
    });
}

void restrict_gear(const BalanceOptions& options, Game& game) {
    Player& player = game.players.front();
    if (options.only_upgrade || options.no_upgrades) {
        player.offer.clear();
    }
    if (options.only_upgrade) {
        grant(player, *options.only_upgrade);
    }
    if (options.only_weapon) {
        std::erase_if(game.pickups,
                      [](const Pickup& pickup) { return pickup_specs[pickup.kind].weapon.has_value(); });
        player.guns[*options.only_weapon].owned = true;
    }
}

Run play(const BalanceOptions& options, int seed) {
    GameSetup setup = options.setup;
    setup.seed = Seed(seed);
    Game game = new_game(setup);
    Autopilot autopilot(setup.seed, PlayerId{}, options.skill, options.tactic);

    Run run;
    int round_enemies = enemies_left(game);
    std::optional<Ticks> last_fight;
    Ticks round_start{};
    while (game.phase != Phase::over && game.round <= options.last_round) {
        restrict_gear(options, game);
        const Command command = autopilot.command(game);
        step(game, {&command, 1});
        if (contains(game.events, News::round_started)) {
            round_enemies = enemies_left(game);
            round_start = game.tick;
            last_fight.reset();
        }
        if (has_fighting(game.events)) {
            auto& record = last_fight ? run.longest_lull : run.first_fight_seconds.emplace_back();
            record = std::max<double>(record, in_seconds(game.tick - last_fight.value_or(round_start)));
            last_fight = game.tick;
        }
        if (contains(game.events, News::round_cleared)) {
            run.round_seconds.push_back(in_seconds(game.tick - round_start));
        }
    }
    run.last_round = game.round;
    run.progress = game.round -
                   static_cast<double>(enemies_left(game)) / std::max({round_enemies, enemies_left(game), 1});
    run.seconds = in_seconds(game.tick);
    run.tally = game.players.front().tally;
    return run;
}

std::vector<Run> play_all(const BalanceOptions& options) {
    std::vector<Run> runs(options.seeds);
    std::atomic<int> next = 0;
    std::vector<std::thread> workers(std::max(std::thread::hardware_concurrency(), 1U));
    for (std::thread& worker : workers) {
        worker = std::thread([&] {
            for (int index = next++; index < options.seeds; index = next++) {
                runs[index] = play(options, index + 1);
            }
        });
    }
    std::ranges::for_each(workers, &std::thread::join);
    return runs;
}

Json spread_of(const std::vector<double>& values) {
    Json spread{{"count", values.size()}, {"mean", rounded(mean(values))}};
    for (const auto& [name, percent] :
         {std::pair{"min", 0}, {"p10", 10}, {"median", 50}, {"p90", 90}, {"max", 100}}) {
        spread[name] = rounded(percentile(values, percent));
    }
    return spread;
}

} // namespace

Json measure_balance(const BalanceOptions& options) {
    const std::vector<Run> runs = play_all(options);
    const auto spread = [&](auto&& collect) {
        std::vector<double> values;
        for (const Run& run : runs) {
            collect(run, values);
        }
        return spread_of(values);
    };
    const auto each = [&](auto&& measure) {
        return spread([&](const Run& run, std::vector<double>& values) {
            values.push_back(std::invoke(measure, run));
        });
    };
    const auto round_lengths = [&](std::size_t first, std::size_t last) {
        return spread([&](const Run& run, std::vector<double>& values) {
            for (std::size_t round = first; round <= std::min(last, run.round_seconds.size()); ++round) {
                values.push_back(run.round_seconds[round - 1]);
            }
        });
    };

    Json report{
        {"last_round", each(&Run::last_round)},
        {"progress", each(&Run::progress)},
        {"run_s", each(&Run::seconds)},
        {"first_fight_s", spread([](const Run& run, std::vector<double>& values) {
             values.insert(values.end(), run.first_fight_seconds.begin(), run.first_fight_seconds.end());
         })},
        {"longest_lull_s", each(&Run::longest_lull)},
        {"round_1_s", round_lengths(1, 1)},
        {"round_2_s", round_lengths(2, 2)},
        {"later_rounds_s", round_lengths(3, GameSetup::max_round)},
        {"walls_built", each([](const Run& run) { return run.tally.walls_built; })["mean"]},
        {"blocks_broken", each([](const Run& run) { return run.tally.blocks_broken; })["mean"]},
    };
    for (const Weapon weapon : all_of<Weapon>) {
        report["kills_with"][std::string(weapon_specs[weapon].name)] =
            each([&](const Run& run) { return run.tally.kills_with[weapon]; })["mean"];
    }
    for (int round = 1; round <= report["last_round"]["max"].get<int>(); ++round) {
        report["runs_ended_in_round"].push_back(std::ranges::count(runs, round, &Run::last_round));
    }
    for (const Run& run : runs) {
        report["progress_by_seed"].push_back(rounded(run.progress));
    }
    return report;
}

} // namespace shardmaze
