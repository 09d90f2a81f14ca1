#include "shardmaze/app/session.hpp"

namespace shardmaze {

Session::Session(Standing standing, std::optional<Skill> autopilot, std::optional<SavedRun> continued)
    : standing_(autopilot && standing != Standing::match ? Standing::autopilot : standing), skill_(autopilot),
      continued_(std::move(continued)) {}

void Session::keep(Clerk& clerk, const Keeping& keeping) {
    if (keeping.folder || keeping.copy) {
        keeper_.emplace(clerk, keeping, game(), seat(), standing_, continued_);
    }
}

void Session::close_replay() {
    if (keeper_) {
        keeper_->finish(game());
    }
}

Command Session::command_for(const Player& player, const Command& persons) {
    if (!skill_) {
        return persons;
    }
    Autopilot& autopilot =
        autopilot_ ? *autopilot_ : autopilot_.emplace(game().setup.seed, player.id, *skill_);
    return autopilot.command(game(), player);
}

void Session::note_start(const Game& game, PlayerId seat) {
    if (keeper_) {
        keeper_->restart(game, seat);
    }
}

void Session::note_step(const Game& game, PlayerId seat, std::span<const Command> commands) {
    if (keeper_) {
        keeper_->note(game, commands);
    }
    bool is_placed = contains(game.events, News::round_started);
    dispatch(game.events, [&](const PlayerActed& act) {
        is_placed =
            is_placed || (act.player == seat && (act.deed == Deed::respawned || act.deed == Deed::joined));
    });
    if (is_placed) {
        facing_ = game[seat].view;
    }
}

SoloSession::SoloSession(const GameSetup& setup, std::optional<Skill> autopilot, std::string name)
    : Session(standing_of(setup), autopilot), game_(new_game(setup)), name_(std::move(name)) {}

SoloSession::SoloSession(const SavedRun& run, std::optional<Skill> autopilot)
    : Session(run.standing, autopilot, run), game_(resume_game(run.checkpoint)) {}

void SoloSession::tick(const Command& command) {
    std::vector<Command> commands(game_.players.size());
    commands.front() = command_for(game_.players.front(), command);
    if (game_.is_match() && game_.tick == Ticks{}) {
        commands.front().joins = printable(name_, max_name_bytes);
    }
    crew_.add_commands(game_, commands);
    step(game_, commands);
    note_step(game_, seat(), commands);
}

} // namespace shardmaze
