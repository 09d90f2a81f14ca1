#include "shardmaze/replay/stretch.hpp"

#include "shardmaze/replay/records.hpp"
#include "shardmaze/replay/tape.hpp"

namespace shardmaze {
namespace {

constexpr int max_changes_in_a_tick = 1 << 16;
constexpr int max_players = 16;

void fields(Tape& tape, Cell& size) {
    tape.lone(size.x, 1, World::max_side);
    tape.lone(size.y, 1, World::max_height);
    tape.lone(size.z, 1, World::max_side);
}

} // namespace

void change_track(Tape& tape, std::vector<Moment>& moments) {
    Tape::Row last;
    tape.list(moments, Stretch::max_moments, [&](Moment& moment) {
        tape.list(moment.changes, max_changes_in_a_tick, [&](BlockChange& change) {
            tape.start(last);
            tape.cell(change.cell);
            tape(change.block.kind);
            tape.narrow(change.block.damage, 0, UINT8_MAX);
        });
    });
}

void command_track(Tape& tape, std::vector<Moment>& moments) {
    std::array<Tape::Row, max_players> rows;
    for (Moment& moment : moments) {
        auto row = rows.begin();
        tape.list(moment.commands, max_players, [&](Command& command) {
            tape.start(*row++);
            tape.narrow(command.forward, INT8_MIN, INT8_MAX);
            tape.narrow(command.right, INT8_MIN, INT8_MAX);
            tape(command.view, command.jump, command.crouch, command.fire, command.aim, command.focus,
                 command.plan_build, command.build, command.on_grid, command.weapon, command.upgrade);
        });
    }
}

// A world is its size and then two bytes for each block, which leaves its long runs to the compressor.

std::string encode_world(const World& world) {
    Tape tape;
    Cell size = world.size();
    fields(tape, size);
    std::string bytes = tape.take();
    for_each_cell({}, size - 1, [&](Cell cell) {
        bytes.push_back(static_cast<char>(world[cell].kind));
        bytes.push_back(static_cast<char>(world[cell].damage));
    });
    return bytes;
}

World decode_world(std::string_view bytes) {
    Tape tape(bytes);
    Cell size{};
    fields(tape, size);
    const std::size_t block_bytes = std::size_t{2} * size.x * size.y * size.z;
    if (bytes.size() <= block_bytes) {
        throw std::runtime_error("a map is cut short");
    }
    World world(size);
    auto next = bytes.end() - static_cast<std::ptrdiff_t>(block_bytes);
    for_each_cell({}, size - 1, [&](Cell cell) {
        const auto kind = static_cast<BlockKind>(*next++);
        const auto damage = static_cast<std::uint8_t>(*next++);
        if (kind >= BlockKind::count) {
            throw std::runtime_error("a map holds an unknown block");
        }
        if (kind != BlockKind::air) {
            world.set(cell, {kind, damage});
        }
    });
    return world;
}

std::string encode(Stretch stretch) {
    std::string bytes = stretch.world ? make_record(RecordKind::world, encode_world(*stretch.world)) : "";
    for (const auto& [kind, track] : {std::pair{RecordKind::changes, &change_track},
                                      {RecordKind::commands, &command_track},
                                      {RecordKind::scenes, &scene_track}}) {
        Tape tape;
        track(tape, stretch.moments);
        bytes += make_record(kind, tape.take());
    }
    return bytes;
}

} // namespace shardmaze
