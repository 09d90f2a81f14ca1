#include "shardmaze/bot/crew.hpp"
#include "shardmaze/scene/scene.hpp"
#include "shardmaze/sim/snapshot.hpp"

using namespace shardmaze;

namespace {

void play(Game& game, int ticks) {
    Crew crew;
    for (; ticks > 0; --ticks) {
        std::vector<Command> commands(game.players.size(), {.forward = 127, .fire = true, .lag = 3});
        crew.add_commands(game, commands);
        step(game, commands);
    }
}

std::string snapshot_of(Mode mode) {
    Game game = new_game({.mode = mode, .first_round = 5, .seats = 3, .bots = 1});
    play(game, 200);
    game.history.resize(2);
    return save_snapshot(game);
}

} // namespace

/// The input is a list of changes to a real snapshot. Random bytes would never get as far as its values.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::array originals{snapshot_of(Mode::rounds), snapshot_of(Mode::arena),
                                      snapshot_of(Mode::forts)};
    std::string bytes = size % 7 == 6 ? std::string(reinterpret_cast<const char*>(data), size)
                                      : originals[size % originals.size()];
    for (std::size_t index = 0; index + 2 < size && size % 7 != 6; index += 3) {
        // The blocks fill the middle, and all the rest is within a few kilobytes of either end.
        const std::size_t offset = (data[index] & 0x0fU) << 8U | data[index + 1];
        bytes[data[index] >= 0xf0 ? offset % 200 : bytes.size() - 1 - offset] =
            static_cast<char>(data[index + 2]);
    }
    std::optional<Game> game;
    try {
        game = load_snapshot(bytes);
    } catch (const std::runtime_error&) {
        return 0;
    }
    if (game->is_match()) {
        play(*game, 8);
        make_scene(*game, PlayerId{});
    }
    return 0;
}
