#include "shardmaze/sim/waves.hpp"

#include <algorithm>

namespace shardmaze {
namespace {

/// How a kind of enemy enters the run, and grows in number.
struct Intake {
    EnemyKind kind;
    int first_round;
    int first_groups;
    /// Tenths of a group more in each round after the first.
    int growth;
    /// A group stays together in one wave.
    int group_size;
};

constexpr std::array<Intake, 5> intakes{{
    {EnemyKind::stalker, 1, 4, 70, 1},
    {EnemyKind::mite, 2, 1, 18, 5},
    {EnemyKind::spitter, 3, 4, 28, 1},
    {EnemyKind::bomber, 4, 3, 18, 1},
    {EnemyKind::brute, 4, 2, 15, 1},
}};

/// Past this round only the groups' slow growth goes on, so that a late round stays playable and bounded.
constexpr int last_steep_round = 30;

int wave_count(int round) {
    return round <= 2 ? round + 2 : std::min(6 + round / 4, 8);
}

} // namespace

std::vector<std::vector<EnemyKind>> plan_waves(int round, const Rules& rules, Random& random) {
    std::vector<std::vector<EnemyKind>> waves(wave_count(round));
    std::size_t next = 0;
    for (const Intake& intake : intakes) {
        if (round < intake.first_round) {
            continue;
        }
        const int steep_rounds = std::min(round, last_steep_round) - intake.first_round;
        const int added = steep_rounds * intake.growth / 10 + std::max(round - last_steep_round, 0);
        const int groups = intake.first_groups + added * rules.enemy_count_percent / 100;
        for (int group = 0; group < groups; ++group) {
            std::vector<EnemyKind>& wave = waves[next++ % waves.size()];
            wave.insert(wave.end(), intake.group_size, intake.kind);
        }
    }
    random.shuffle(waves);
    // A round builds up from its smallest wave; but round 1 opens with its pair, so that one of them can
    // lurk.
    std::ranges::stable_sort(waves, std::greater{}, std::ranges::size);
    if (round == 1) {
        std::ranges::reverse(waves);
    }
    if (round % rounds_per_boss == 0) {
        for (int boss = 0; boss < std::min(1 + round / (3 * rounds_per_boss), 4); ++boss) {
            waves[waves.size() / 2].push_back(EnemyKind::minotaur);
        }
    }
    return waves;
}

} // namespace shardmaze
