#include "shardmaze/app/simulate.hpp"

#include "shardmaze/app/net_session.hpp"
#include "shardmaze/app/pacing.hpp"
#include "shardmaze/app/report.hpp"

#include <ostream>

namespace shardmaze {
namespace {

/// How long a host that has finished waits for the others to get the last turns.
constexpr Ticks parting_time{4 * ticks_per_second};

/// In real time, until `is_over`. Throws if the peer is turned away.
void run_peer(NetSession& session, const std::function<bool()>& is_over) {
    FrameLimiter limiter;
    TickClock clock;
    while (!is_over()) {
        limiter.wait(Seconds{0.5f} / ticks_per_second);
        for (int due = clock.advance(limiter.lap()); due > 0 && !is_over(); --due) {
            session.tick({});
        }
        if (const auto failure = session.peer()->failure()) {
            throw std::runtime_error(*failure);
        }
    }
}

} // namespace

void simulate(const PlayOptions& options, std::ostream& out) {
    const auto is_done = [&](const Game& game) {
        return game.tick.count() >= options.ticks || game.phase == Phase::over;
    };
    const Keeping keeping{options.data_dir ? std::optional(DataFolder(options.data_dir)) : std::nullopt,
                          options.record};
    const std::string name = options.name.value_or("Autopilot");
    Clerk clerk;
    if (options.host_port || options.join) {
        const NetSession::Terms terms{{name, options.password},
                                      options.local_address(options.host_port.value_or(0)),
                                      options.skill,
                                      is_done};
        NetSession session =
            options.join ? NetSession(terms, resolve(*options.join)) : NetSession(terms, options.setup);
        const Peer& peer = *session.peer();
        run_peer(session, [&] { return peer.replica().has_game(); });
        session.keep(clerk, keeping);
        run_peer(session, [&] { return peer.replica().is_done(); });
        const auto deadline = std::chrono::steady_clock::now() + parting_time;
        run_peer(session, [&] { return peer.can_stop() || std::chrono::steady_clock::now() > deadline; });
        out << report_of(session.game(), session.seat()) << '\n';
    } else {
        SoloSession session(options.setup, options.skill, name);
        session.keep(clerk, keeping);
        while (!is_done(session.game())) {
            session.tick({});
        }
        out << report_of(session.game(), session.seat()) << '\n';
    }
    clerk.finish();
    if (const Problems problems = clerk.take_problems(); !problems.empty()) {
        throw std::runtime_error(problems.front());
    }
}

} // namespace shardmaze
