#include "shardmaze/replay/verify.hpp"

#include "shardmaze/replay/playback.hpp"
#include "shardmaze/sim/snapshot.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

bool agrees(const Scene& shown, const Game& game, PlayerId viewer) {
    constexpr float tolerance = 0.05f;
    const Player& player = game[viewer];
    return shown.tick == game.tick && shown.round == game.round &&
           shown.world->stamp() == game.world.stamp() && shown.status.tally.score == player.tally.score &&
           shown.status.tally.kills == player.tally.kills && shown.status.health == player.health &&
           shown.viewer.view == player.view &&
           glm::length(horizontal(shown.viewer.eye - player.eye())) < tolerance;
}

std::optional<std::string> difference(const Claim& claimed, const Claim& found) {
    if (claimed.result.score != found.result.score) {
        return fmt::format("it claims a score of {}, but its commands give {}", claimed.result.score,
                           found.result.score);
    }
    if (claimed.result != found.result || claimed.hash != found.hash) {
        return "its commands do not give the game that it claims";
    }
    return std::nullopt;
}

/// Runs the commands, with the scene track playing alongside.
class Judge {
public:
    explicit Judge(const Replay& replay) : playback_(replay) {}

    Verdict run() && {
        const Replay& replay = playback_.replay();
        std::optional<std::size_t> opening;
        for (const Replay::Entry& entry : replay.entries()) {
            if (std::exchange(opening, entry.opening) != entry.opening) {
                open(replay.openings()[entry.opening], entry);
            }
            std::vector<Moment> moments = Replay::changes_of(entry);
            Replay::add_commands(entry, moments);
            for (const Moment& moment : moments) {
                follow(moment.commands);
            }
        }
        const auto& claim = replay.claim();
        const auto ending = claim ? difference(*claim, claim_of(game_, viewer_)) : replay.flaw();
        return {std::move(game_), fault_ ? fault_ : ending, viewer_};
    }

private:
    void open(const Opening& opening, const Replay::Entry& entry) {
        viewer_ = opening.viewer;
        // Nothing proves what came before a snapshot, which is one reason that no match is ranked.
        if (entry.snapshot && opening.standing == Standing::match) {
            game_ = load_snapshot(entry.snapshot->payload());
            if (game_.setup != opening.setup || !game_.is_match()) {
                throw std::runtime_error("its snapshot is of another game");
            }
            return;
        }
        const bool is_first = entry.first_moment == 0;
        const bool follows =
            opening.continues ? std::ranges::find(reached_, *opening.continues) != reached_.end() : is_first;
        if (!follows) {
            fault_ = fault_.value_or("it goes on from a saved run that its commands do not lead to");
        }
        game_ = opening.continues ? resume_game(*opening.continues) : new_game(opening.setup);
    }

    void follow(const std::vector<Command>& commands) {
        if (!commands.empty()) {
            step(game_, commands);
        }
        if (auto checkpoint = checkpoint_of(game_)) {
            reached_.push_back(std::move(*checkpoint));
        }
        if (!fault_ && playback_.is_on_recorded_scene() && !agrees(playback_.feed().after, game_, viewer_)) {
            fault_ = fmt::format("its commands do not give what it shows at tick {}", game_.tick.count());
        }
        playback_.advance();
    }

    Playback playback_;
    Game game_;
    PlayerId viewer_{};
    std::vector<Checkpoint> reached_;
    std::optional<std::string> fault_;
};

} // namespace

Verdict verify(const Replay& replay) {
    for (const Opening& opening : replay.openings()) {
        if (opening.rules != rules_version) {
            return {.fault = fmt::format(
                        "it was made under other rules ({}, by Shardmaze {}; these are {}), so it can be "
                        "watched but not judged",
                        opening.rules, opening.game_version, rules_version)};
        }
    }
    try {
        return Judge(replay).run();
    } catch (const std::exception& error) {
        return {.fault = fmt::format("it is damaged ({})", error.what())};
    }
}

} // namespace shardmaze
