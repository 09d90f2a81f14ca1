#include "support/games.hpp"

#include "shardmaze/sim/maps.hpp"
namespace shardmaze {

Sandbox::Sandbox(World world, Vec3 start) : game(new_game({})) {
    change_world(game, std::move(world), start);
    // A wave that is never due keeps the round open.
    game.director = {.waves = {{EnemyKind::stalker}}, .since_wave = -100'000.0_s};
}

Enemy& Sandbox::add(EnemyKind kind, Vec3 feet) {
    Enemy& enemy = spawn_enemy(game, kind, feet);
    enemy.state = EnemyState::hunting;
    return enemy;
}

Enemy& Sandbox::add_dummy(EnemyKind kind, Vec3 feet) {
    Enemy& enemy = spawn_enemy(game, kind, feet);
    enemy.time_in_state = -100'000.0_s;
    enemy.speed = 0;
    return enemy;
}

void Sandbox::arm(Weapon weapon) {
    player().guns[weapon] = {.owned = true, .ammo = weapon_specs[weapon].capacity};
    player().weapon = weapon;
}

void Sandbox::run(Seconds time) {
    run_until(time, [] { return false; });
}

void Sandbox::shoot() {
    command.fire = true;
    tick();
    command.fire = false;
    run(1.0_s);
}

bool Sandbox::run_until(Seconds time, const std::function<bool()>& is_done) {
    for (Ticks left = std::chrono::round<Ticks>(time); left > Ticks{} && !is_done(); --left) {
        step(game, {&command, 1});
        events.insert(events.end(), game.events.begin(), game.events.end());
    }
    return is_done();
}

Seconds StuckWatch::look(const Game& game) {
    for (const Enemy& enemy : game.enemies) {
        Halt& halt = halts_[enemy.id];
        const bool is_excused = enemy.state != EnemyState::hunting || game.focus.active ||
                                glm::distance(enemy.body.feet, game.players.front().body.feet) < 4;
        if (is_excused || glm::distance(enemy.body.feet, halt.place) > 0.5f) {
            halt = {enemy.body.feet, game.tick};
        }
        longest_ = std::max(longest_, game.tick - halt.since);
    }
    return longest_;
}

} // namespace shardmaze
