#include "support/fake_match.hpp"

#include "shardmaze/sim/enemies.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/sim/snapshot.hpp"

namespace shardmaze {

class FakeNetwork::Socket final : public Transport {
public:
    Socket(FakeNetwork& network, Address address) : network_(network), address_(address) {}
    ~Socket() override {
        for (auto& [to, packets] : network_.in_flight_) {
            // A goodbye is on the wire already.
            std::erase_if(packets, [&](const auto& entry) {
                return entry.second.from == address_ && entry.second.bytes != encode(Farewell{});
            });
        }
    }

    void connect(Address /*to*/) override {}
    void drop(Address /*peer*/) override {}
    void send(Address to, Delivery delivery, std::string_view bytes) override {
        network_.post(address_, to, delivery, bytes);
    }
    void flush() override {}
    std::uint16_t port() const override { return address_.port; }
    std::optional<Packet> receive() override {
        auto& packets = network_.in_flight_[address_];
        if (packets.empty() || packets.begin()->first > network_.now) {
            return std::nullopt;
        }
        return std::move(packets.extract(packets.begin()).mapped());
    }

private:
    FakeNetwork& network_;
    Address address_;
};

std::unique_ptr<Transport> FakeNetwork::open(Address address) {
    return std::make_unique<Socket>(*this, address);
}

void FakeNetwork::post(Address from, Address to, Delivery delivery, std::string_view bytes) {
    constexpr std::size_t header_bytes = 20 + 8 + 12;
    const auto arrival_from = [&](Instant start) {
        bytes_to[to] += bytes.size() + header_bytes;
        return start + (weather_.round_trip - weather_.jitter) / 2 +
               Instant{random_.below(static_cast<int>(weather_.jitter.count()) + 1)};
    };
    Instant arrival = arrival_from(now);
    if (delivery == Delivery::surely) {
        while (random_.chance(weather_.loss)) {
            arrival = arrival_from(arrival + weather_.round_trip);
        }
        Instant& last = last_sure_arrival_[{from, to}];
        arrival = last = std::max(arrival, last + Instant{10});
    } else if (random_.chance(weather_.loss)) {
        return;
    } else if (random_.chance(weather_.doubling)) {
        in_flight_[to].emplace(arrival_from(now), Packet{from, std::string(bytes)});
    }
    in_flight_[to].emplace(arrival, Packet{from, std::string(bytes)});
}

FakeMatch::FakeMatch(Game game, FakeNetwork::Weather weather, std::string password) : network(weather) {
    Member& host = add();
    host.peer = std::make_unique<Peer>(network.open(host.address), Identity{"Host", std::move(password)},
                                       watcher_for(host), std::move(game), network.now);
}

FakeMatch::Member& FakeMatch::add() {
    return members.emplace_back(Member{.address = {++last_ip_, 1000}});
}

MatchWatcher FakeMatch::watcher_for(Member& member) {
    return {.on_start = [&member](const Game&, PlayerId) { ++member.snapshots; },
            .on_step =
                [this](const Game& game, std::span<const Command>) {
                    const std::uint64_t hash = hash_of(game);
                    const auto [first, is_new] = hashes_.emplace(game.tick, hash);
                    comparisons += is_new ? 0 : 1;
                    disagreements += first->second == hash ? 0 : 1;
                }};
}

FakeMatch::Member& FakeMatch::sequencer() {
    return *std::ranges::find_if(members,
                                 [](const Member& member) { return member.peer->follower() == nullptr; });
}

FakeMatch::Member& FakeMatch::join(Identity identity) {
    const Address host = sequencer().address;
    Member& member = add();
    member.peer = std::make_unique<Peer>(network.open(member.address), std::move(identity),
                                         watcher_for(member), host, network.now);
    return member;
}

FakeMatch::Member& FakeMatch::seat(Identity identity) {
    Member& member = join(std::move(identity));
    if (!run_until(10.0_s, [&] {
            return member.peer->replica().has_game() && member.player().presence == Presence::person;
        })) {
        throw std::runtime_error(member.peer->failure().value_or("it never spawned"));
    }
    return member;
}

void FakeMatch::remove(const Member& member, bool says_goodbye) {
    if (says_goodbye) {
        member.peer->leave();
    }
    members.remove_if([&](const Member& other) { return &other == &member; });
}

void FakeMatch::tick() {
    network.now = std::chrono::duration_cast<Instant>(++clock_);
    for (Member& member : members) {
        if (member.is_frozen) {
            continue;
        }
        const Replica& replica = member.peer->replica();
        Command command;
        if (member.hands) {
            command = member.hands(member);
        } else if (replica.has_game()) {
            Autopilot& autopilot = member.autopilot
                                       ? *member.autopilot
                                       : member.autopilot.emplace(Seed(1), replica.seat, Skill::regular);
            command = autopilot.command(replica.game, member.prediction.player());
        }
        member.peer->tick(command, network.now);
        if (const Follower* follower = member.peer->follower(); follower == nullptr) {
            member.prediction = Prediction(member.player());
        } else if (replica.has_game()) {
            member.prediction.update(replica.game, replica.seat, follower->unconfirmed(),
                                     follower->intents_made());
        }
    }
}

bool FakeMatch::run_until(Seconds time, const std::function<bool()>& is_done) {
    for (Ticks ticks{}; ticks < std::chrono::round<Ticks>(time) && !is_done(); ++ticks) {
        tick();
    }
    return is_done();
}

void FakeMatch::run(Seconds time) {
    run_until(time, [] { return false; });
}

Game arena_for_ten(int enemies) {
    Game game = new_game({.seed = Seed(1), .mode = Mode::arena, .seats = GameSetup::max_seats});
    game.rules.damage_percent = 0;
    while (std::ssize(game.enemies) < enemies) {
        const Vec3 place = Vec3(game.world.size()) * Vec3{game.random.fraction(), 0, game.random.fraction()};
        if (const auto node = game.nav.graph.nearest_node(place)) {
            Enemy& enemy = spawn_enemy(game, EnemyKind::stalker, game.nav.graph.position_of(*node));
            enemy.health = enemy.full_health = 1'000'000;
            enemy.speed = 0;
        }
    }
    return game;
}

} // namespace shardmaze
