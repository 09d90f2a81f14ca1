#pragma once

#include "shardmaze/app/session.hpp"
#include "shardmaze/replay/replay.hpp"
#include "shardmaze/store/profile.hpp"
#include "support/scratch_folder.hpp"

namespace shardmaze {

/// A data folder, and games played into it as a person's would be.
struct KeptGames {
    ScratchFolder scratch;
    Profile profile{DataFolder(scratch.path())};

    /// The autopilot's commands go in as a person's, so the run is ranked.
    GameId play(Session& session, const std::function<bool(const Game&)>& is_done) {
        session.keep(profile.clerk(), {profile.folder()});
        Autopilot hands(session.game().setup.seed, PlayerId{}, Skill::expert);
        while (!is_done(session.game()) && session.game().phase != Phase::over) {
            session.tick(hands.command(session.game()));
        }
        session.close_replay();
        profile.clerk().finish();
        return session.id();
    }

    GameId play(const GameSetup& setup, int ticks) {
        SoloSession session(setup, std::nullopt);
        return play(session, [&](const Game& game) { return game.tick.count() >= ticks; });
    }

    /// The player stands still.
    GameId die(Session& session) {
        session.keep(profile.clerk(), {profile.folder()});
        while (session.game().phase != Phase::over) {
            session.tick({});
        }
        session.close_replay();
        profile.clerk().finish();
        return session.id();
    }

    std::filesystem::path replay_file(const GameId& id) const {
        return profile.folder().file(Shelf::replays, id.text());
    }
    std::string replay_bytes(const GameId& id) const { return read_file(replay_file(id), Replay::max_mib); }
};

} // namespace shardmaze
