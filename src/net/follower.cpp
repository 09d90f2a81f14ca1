#include "shardmaze/net/follower.hpp"

#include "shardmaze/core/overloaded.hpp"
#include "shardmaze/sim/snapshot.hpp"
#include "shardmaze/store/compression.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

constexpr Instant hello_interval{100};
/// For the first address that a player gives, and for each peer after that.
constexpr Instant first_answer_time{5000};
constexpr Instant answer_time{2500};
/// Hearing the sequencer for this long with no turn to play means that the ones needed are gone.
constexpr Instant stall_time{4000};
/// A peer vouches for the sequencer only if it has heard it this recently.
constexpr Instant freshness{500};
constexpr int max_redirects = 8;
constexpr std::size_t max_waiting_turns = 60 * std::size_t{ticks_per_second};
/// With more than this many in hand it is catching up, at that many a tick.
constexpr Ticks backlog{14};
constexpr std::size_t max_snapshot_mib = 128;

} // namespace

Follower::Follower(Replica& replica, std::vector<Address> candidates, Instant now)
    : replica_(replica), now_(now) {
    seek(std::move(candidates));
}

void Follower::seek(std::vector<Address> candidates) {
    candidates_.assign(candidates.rbegin(), candidates.rend());
    try_next();
}

void Follower::try_next() {
    if (candidates_.empty()) {
        state_ = State::alone;
        trouble_ = fmt::format("no game answers at {}", sequencer_.text());
        return;
    }
    sequencer_ = candidates_.back();
    candidates_.pop_back();
    state_ = State::seeking;
    link_ = {.attempt = ++replica_.last_attempt};
    last_heard_ = now_;
}

void Follower::excuse_silence(Instant now) {
    last_heard_ = last_progress_ = now;
    thawed_ = now;
}

void Follower::tick(const Command& own, Instant now) {
    now_ = now;
    for (int count = 0; count < max_packets_in_a_tick && state_ <= State::following; ++count) {
        const std::optional<Packet> packet = replica_.transport->receive();
        if (!packet) {
            break;
        }
        receive(*packet);
    }
    if (state_ == State::following) {
        play_turns();
    }
    if (state_ == State::following && now - last_heard_ > patience) {
        lose_sequencer(false);
    } else if (state_ == State::following) {
        send_inputs(own);
    }
    if (state_ == State::seeking) {
        keep_asking();
    }
}

void Follower::keep_asking() {
    const bool knows_nobody = replica_.roster.members.empty();
    if (now_ - last_heard_ > (knows_nobody ? first_answer_time : answer_time)) {
        // One that was caught in the middle of joining has the others' addresses, but no place among them.
        if (!replica_.has_game() && candidates_.empty() && !knows_nobody) {
            for (const Member& member : std::exchange(replica_.roster.members, {})) {
                candidates_.insert(candidates_.begin(), member.address);
            }
            std::erase(candidates_, sequencer_);
        }
        replica_.transport->drop(sequencer_);
        try_next();
    }
    if (state_ == State::seeking && link_.parts == 0 &&
        (!link_.last_hello || now_ - *link_.last_hello >= hello_interval)) {
        link_.last_hello = now_;
        replica_.transport->connect(sequencer_);
        replica_.send(
            sequencer_, Delivery::at_once,
            Hello{network_version(), link_.attempt, replica_.identity.name, replica_.password_hash()});
    }
}

/// Everyone asks those before them in the roster, so the first that is left finds itself alone and takes
/// over.
void Follower::lose_sequencer(bool has_resigned) {
    while (state_ == State::following && play_turn()) {
    }
    if (replica_.is_done()) {
        last_heard_ = now_;
        return;
    }
    replica_.transport->drop(sequencer_);
    std::vector<Member>& members = replica_.roster.members;
    if (has_resigned) {
        resigned_ = sequencer_;
        std::erase_if(members, [&](const Member& member) { return member.address == sequencer_; });
    }
    // After standing still it was probably dropped from a match that goes on, and must not start a rival.
    const bool was_frozen = !has_resigned && thawed_ && now_ - *thawed_ < 3 * patience;
    std::vector<Address> candidates;
    for (const Member& member : members) {
        if (member.seat == replica_.seat && !was_frozen) {
            break;
        }
        if (member.seat != replica_.seat && (was_frozen || member.address != sequencer_)) {
            candidates.push_back(member.address);
        }
    }
    seek(std::move(candidates));
}

void Follower::receive(const Packet& packet) {
    std::optional<Message> message = decode_message(packet.bytes);
    if (packet.from != sequencer_) {
        if (!message) {
            replica_.transport->drop(packet.from);
        } else if (std::holds_alternative<Hello>(*message) && state_ == State::following &&
                   now_ - last_heard_ < freshness) {
            replica_.send(packet.from, Delivery::at_once, Redirect{sequencer_});
        }
        return;
    }
    std::visit(
        Overloaded{[&](const Refusal& refusal) {
                       state_ = State::refused;
                       trouble_ =
                           fmt::format("the game at {} refused: {}", sequencer_.text(), refusal.reason);
                   },
                   [&](Farewell) {
                       if (state_ == State::following) {
                           lose_sequencer(true);
                       }
                   },
                   [&](Chat line) { replica_.hear(std::move(line)); },
                   // Neither is any sign that it is ordering the match.
                   [](const Hello&) {}, [](const Inputs&) {}, [&](const auto& other) { this->take(other); }},
        std::move(message).value_or(Refusal{"it sent a packet that makes no sense"}));
}

void Follower::take(const SnapshotPart& part) {
    if (part.attempt != link_.attempt || state_ != State::seeking) {
        return;
    }
    last_heard_ = now_;
    link_.snapshot += part.bytes;
    if (++link_.parts < part.count) {
        return;
    }
    try {
        Game game = load_snapshot(decompress(std::exchange(link_.snapshot, {}), max_snapshot_mib));
        if (!game.is_match() || static_cast<std::size_t>(part.seat) >= game.players.size()) {
            throw std::runtime_error("it has no seat for this player");
        }
        replica_.game = std::move(game);
    } catch (const std::runtime_error& error) {
        state_ = State::refused;
        trouble_ = fmt::format("the game at {} cannot be played: {}", sequencer_.text(), error.what());
        return;
    }
    replica_.seat = part.seat;
    state_ = State::following;
    last_progress_ = now_;
    redirects_ = 0;
    link_.turns.erase(link_.turns.begin(), link_.turns.upper_bound(replica_.game.tick));
    replica_.watcher.on_start(replica_.game, replica_.seat);
}

void Follower::take(const Turns& turns) {
    if (turns.attempt != link_.attempt) {
        return;
    }
    last_heard_ = now_;
    link_.intents_received = std::max(link_.intents_received, turns.intents_received);
    const Ticks played = state_ == State::following ? replica_.game.tick : Ticks{};
    if (turns.checked_tick > played && link_.checks.size() < max_waiting_turns) {
        link_.checks[turns.checked_tick] = turns.checked_hash;
    }
    Ticks tick = turns.first;
    for (const Turn& turn : turns.turns) {
        if (tick > played && link_.turns.size() < max_waiting_turns) {
            link_.turns.try_emplace(tick, turn);
        }
        ++tick;
    }
}

void Follower::take(Roster roster) {
    for (Member& member : roster.members) {
        member.address =
            &member == roster.members.data() ? sequencer_ : member.address.as_told_by(sequencer_);
    }
    replica_.roster = std::move(roster);
}

void Follower::take(const Redirect& redirect) {
    const Address told = redirect.sequencer.as_told_by(sequencer_);
    if (state_ == State::seeking && told != resigned_ && ++redirects_ <= max_redirects) {
        // If that one turns out to be gone, this one is still the next to ask.
        candidates_.insert(candidates_.end(), {sequencer_, told});
        try_next();
    }
}

Ticks Follower::has_through() const {
    Ticks through = replica_.game.tick;
    for (auto turn = link_.turns.begin(); turn != link_.turns.end() && turn->first == through + Ticks{1};
         ++turn) {
        ++through;
    }
    return through;
}

void Follower::play_turns() {
    const Ticks in_hand = has_through() - replica_.game.tick;
    const int extra = link_.slack.has_excess(in_hand.count() - 1) ? 1 : 0;
    for (int count = in_hand > backlog ? backlog.count() / 2 : 1 + extra; count > 0 && play_turn(); --count) {
    }
    if (state_ == State::following && !link_.turns.empty() && now_ - last_progress_ > stall_time &&
        !replica_.is_done()) {
        seek({sequencer_});
    }
}

bool Follower::play_turn() {
    const Game& game = replica_.game;
    const auto next = link_.turns.begin();
    if (next == link_.turns.end() || next->first != game.tick + Ticks{1} || replica_.is_done()) {
        return false;
    }
    Turn turn = std::move(link_.turns.extract(next).mapped());
    turn.commands.resize(game.players.size());
    replica_.step(turn.commands);
    last_progress_ = now_;
    for (; link_.intents_used < turn.intents_used && !link_.intents.empty(); ++link_.intents_used) {
        link_.intents.pop_front();
    }
    // A peer whose game differs joins again, in the same seat.
    if (const auto check = link_.checks.extract(game.tick); check && check.mapped() != replica_.check()) {
        seek({sequencer_});
        return false;
    }
    return true;
}

void Follower::send_inputs(const Command& own) {
    // Past this, prediction would only be guessing, so the player stands still until the link is back.
    if (link_.intents.size() < max_intents_in_message) {
        link_.intents.push_back({own, replica_.game.tick});
    }
    Inputs inputs{.attempt = link_.attempt, .has_through = has_through()};
    const auto overtaker = link_.turns.upper_bound(inputs.has_through);
    inputs.missing = overtaker == link_.turns.end() ? 0 : (overtaker->first - inputs.has_through).count() - 1;
    inputs.first = std::clamp(link_.intents_received, link_.intents_used, intents_made());
    inputs.intents.assign(link_.intents.begin() + (inputs.first - link_.intents_used), link_.intents.end());
    replica_.send(sequencer_, Delivery::at_once, std::move(inputs));
}

} // namespace shardmaze
