#include "shardmaze/replay/stretch.hpp"

#include "shardmaze/replay/records.hpp"
#include "shardmaze/store/command_tape.hpp"

namespace shardmaze {
namespace {

void fields(Tape& tape, Cell& size) {
    tape.lone(size.x, 1, World::max_side);
    tape.lone(size.y, 1, World::max_height);
    tape.lone(size.z, 1, World::max_side);
}

} // namespace

void change_track(Tape& tape, std::vector<Moment>& moments) {
    Tape::Row last;
    tape.list(moments, Stretch::max_moments, [&](Moment& moment) {
        tape.list(moment.changes, Stretch::max_changes, [&](BlockChange& change) {
            tape.start(last);
            tape.cell(change.cell);
            tape(change.block.kind);
            tape.narrow(change.block.damage, 0, UINT8_MAX);
        });
    });
}

void command_track(Tape& tape, std::vector<Moment>& moments) {
    std::array<Command, GameSetup::max_seats> lasts;
    for (Moment& moment : moments) {
        auto last = lasts.begin();
        tape.list(moment.commands, GameSetup::max_seats,
                  [&](Command& command) { tape_command(tape, command, *last++); });
    }
}

std::string encode_world(const World& world) {
    Tape tape;
    Cell size = world.size();
    fields(tape, size);
    return world.packed(tape.take());
}

World decode_world(std::string_view bytes) {
    Tape tape(bytes);
    Cell size{};
    fields(tape, size);
    try {
        return {size, bytes.substr(bytes.size() -
                                   std::min(bytes.size(), std::size_t{2} * size.x * size.y * size.z))};
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(error.what());
    }
}

std::string encode(Stretch stretch) {
    std::string bytes = stretch.map ? make_record(RecordKind::world, *stretch.map) : "";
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
