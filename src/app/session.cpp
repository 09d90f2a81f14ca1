#include "shardmaze/app/session.hpp"

namespace shardmaze {

Session::Session(Game game, Standing standing, std::optional<Skill> autopilot)
    : game_(std::move(game)), standing_(autopilot ? Standing::autopilot : standing) {
    if (autopilot) {
        autopilot_.emplace(game_.setup.seed, local_player, *autopilot);
    }
}

Session::Session(const GameSetup& setup, std::optional<Skill> autopilot)
    : Session(new_game(setup), standing_of(setup), autopilot) {}

Session::Session(const SavedRun& run, std::optional<Skill> autopilot)
    : Session(resume_game(run.checkpoint), run.standing, autopilot) {
    continued_ = run;
}

Session::~Session() {
    close_replay();
}

void Session::keep(Clerk& clerk, const Keeping& keeping) {
    if (keeping.folder || keeping.copy) {
        keeper_.emplace(clerk, keeping, game_, standing_, continued_);
    }
}

void Session::tick(const Command& command) {
    const Command given = autopilot_ ? autopilot_->command(game_) : command;
    step(game_, {&given, 1});
    if (keeper_) {
        keeper_->note(game_, {&given, 1});
    }
}

void Session::close_replay() {
    if (keeper_) {
        keeper_->finish(game_);
    }
}

} // namespace shardmaze
