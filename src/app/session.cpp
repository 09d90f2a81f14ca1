#include "shardmaze/app/session.hpp"

namespace shardmaze {
namespace {

constexpr PlayerId local_player{};

} // namespace

Session::Session(const GameSetup& setup, std::optional<Skill> autopilot)
    : game_(new_game(setup)), scene_(make_scene(game_, local_player)), previous_(scene_) {
    if (autopilot) {
        autopilot_.emplace(setup.seed, local_player, *autopilot);
    }
}

void Session::tick(const Command& command) {
    const Command given = autopilot_ ? autopilot_->command(game_) : command;
    step(game_, {&given, 1});
    previous_ = std::exchange(scene_, make_scene(game_, local_player));
}

} // namespace shardmaze
