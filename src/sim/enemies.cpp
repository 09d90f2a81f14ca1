#include "shardmaze/sim/enemies.hpp"

namespace shardmaze {

Enemy& spawn_enemy(Game& game, EnemyKind kind, Vec3 feet) {
    constexpr float rounds_to_full_speed = 9;
    const EnemySpec& spec = enemy_specs[kind];
    const float lateness = saturate(static_cast<float>(game.round - 1) / rounds_to_full_speed);

    // The fast get more of the bonus than the slow, so a late pack strings out and arrives over time.
    const float rank = game.random.fraction();
    const float speed = glm::mix(spec.min_speed, spec.max_speed, rank) +
                        spec.late_speed_bonus * lateness * (0.6f + 0.55f * rank);

    Enemy& enemy =
        game.enemies.emplace_back(Enemy{.id = game.new_id(),
                                        .kind = kind,
                                        .body = {.feet = feet},
                                        .speed = speed * game.rules.enemy_pace,
                                        .health = spec.health * toughness_percent(game.round) / 100});
    enemy.full_health = enemy.health;
    enemy.facing = Angle::from_units(game.random.below(Angle::units_per_turn));
    change_state(game, enemy, EnemyState::emerging);
    return enemy;
}

void change_state(Game& game, Enemy& enemy, EnemyState state) {
    enemy.state = state;
    enemy.time_in_state = {};
    enemy.time_since_progress = {};
    game.events.emplace_back(EnemyChangedState{enemy.kind, state, enemy.centre()});
}

void index_enemies(Game& game) {
    game.nav.crowd.reset(game.world.columns());
    for (const Enemy& enemy : game.enemies) {
        game.nav.crowd.add(enemy.body.feet);
    }
}

} // namespace shardmaze
