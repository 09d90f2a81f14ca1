#include "shardmaze/replay/event_tape.hpp"

#include "shardmaze/core/variant.hpp"

namespace shardmaze {
namespace {

void fields(Tape& tape, PlayerActed& act) {
    tape(act.player, act.deed);
    tape.place(act.position);
}

void fields(Tape& tape, PlayerLanded& landing) {
    tape(landing.player);
    tape.place(landing.position);
    tape.real(landing.speed, 0.25f, 0, 100);
}

void fields(Tape& tape, PlayerHurt& hurt) {
    tape(hurt.player);
    tape.place(hurt.position);
    tape.place(hurt.source);
    tape.number(hurt.damage, 0, Tape::max_amount);
    tape.number(hurt.health_left, 0, Tape::max_amount);
    tape(hurt.attacker, hurt.zone);
}

void fields(Tape& tape, PlayerKilled& kill) {
    tape(kill.player, kill.killer, kill.weapon, kill.zone);
    tape.place(kill.position);
    tape.direction(kill.direction);
    tape.number(kill.score, 0, Tape::max_amount);
}

void fields(Tape& tape, WeaponFired& shot) {
    tape(shot.player, shot.weapon);
    tape.place(shot.position);
}

void fields(Tape& tape, BeamFlashed& beam) {
    tape.place(beam.from);
    tape.place(beam.to);
    tape(beam.muzzle, beam.is_arc);
}

void fields(Tape& tape, ShotStruckWall& strike) {
    tape(strike.kind, strike.bounced);
    tape.place(strike.position);
    tape.direction(strike.normal);
}

void fields(Tape& tape, EnemyChangedState& change) {
    tape(change.kind, change.state);
    tape.place(change.position, 0.25f);
}

void fields(Tape& tape, EnemyHit& hit) {
    tape(hit.enemy, hit.kind, hit.attacker, hit.zone, hit.glanced);
    tape.place(hit.position);
    tape.direction(hit.direction);
}

void fields(Tape& tape, EnemyKilled& kill) {
    tape(kill.enemy, kill.kind, kill.attacker, kill.zone);
    tape.place(kill.position);
    tape.direction(kill.direction);
    tape.number(kill.score, 0, Tape::max_amount);
}

void fields(Tape& tape, Exploded& blast) {
    tape.place(blast.position);
    tape.real(blast.radius, 0.1f, 0.1f, 16);
    tape(blast.hostile);
}

void fields(Tape& tape, BlockBroken& broken) {
    tape.cell(broken.cell);
    tape(broken.block.kind);
    tape.direction(broken.direction);
}

void fields(Tape& tape, BlockPlaced& placed) {
    tape.cell(placed.cell);
}

void fields(Tape& tape, PickupTaken& taken) {
    tape(taken.player, taken.kind);
    tape.place(taken.position);
}

void fields(Tape& tape, GhostChangedMood& change) {
    tape(change.kind, change.mood);
    tape.place(change.position);
    tape.number(change.score, 0, Tape::max_amount);
}

void fields(Tape& tape, News& news) {
    tape(news);
}

} // namespace

void EventTape::operator()(Tape& tape, Event& event) {
    constexpr std::size_t kinds = std::variant_size_v<Event>;
    int kind = static_cast<int>(event.index());
    tape.lone(kind, 0, kinds - 1);
    if (tape.is_reading()) {
        event = blank_alternative<Event>(kind);
    }
    tape.start(rows_[kind]);
    std::visit([&](auto& what) { fields(tape, what); }, event);
}

} // namespace shardmaze
