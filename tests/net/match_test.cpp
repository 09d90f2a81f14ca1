#include "shardmaze/net/sockets.hpp"
#include "shardmaze/sim/forts.hpp"
#include "shardmaze/sim/maps.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/sim/snapshot.hpp"
#include "support/catch.hpp"
#include "support/fake_match.hpp"

using namespace shardmaze;

namespace {

using Seated = FakeMatch::Member;

Command idle(Seated& /*member*/) {
    return {};
}

bool all_play(FakeMatch& match) {
    const auto people = std::ssize(match.members);
    return std::ranges::count(match.members, nullptr,
                              [](const Seated& member) { return member.peer->follower(); }) == 1 &&
           std::ranges::all_of(match.members, [&](const Seated& member) {
               return member.peer->is_playing() && member.player().presence == Presence::person &&
                      std::ranges::count(member.game().players, Presence::person, &Player::presence) ==
                          people;
           });
}

std::string failure_of(FakeMatch& match, const Seated& member) {
    match.run_until(8.0_s, [&] { return member.peer->failure().has_value(); });
    return member.peer->failure().value_or("");
}

/// Forts with nothing in the way.
Game open_field() {
    Game game = forts_for_ten();
    change_world(game, World(game.world.size()), {26, 0, 26});
    return game;
}

/// A changed client, which sends what it likes.
struct Rogue {
    FakeMatch& match;
    Address host = match.sequencer().address;
    std::unique_ptr<Transport> transport = match.network.open({0x0b00'0001, 1});
    std::string refusal;
    Ticks latest{};

    void send(Message message) const { transport->send(host, Delivery::surely, encode(std::move(message))); }
    void run(Seconds time) {
        match.run(time);
        while (const auto packet = transport->receive()) {
            const Message message = decode_message(packet->bytes).value_or(Farewell{});
            if (const auto* told = std::get_if<Refusal>(&message)) {
                refusal = told->reason;
            }
        }
    }
    void take_seat() {
        send(Hello{network_version(), 1, "Rogue"});
        run(0.5_s);
        send(Inputs{1, match.sequencer().game().tick, 0, 0, {{}}});
        run(0.5_s);
    }
};

} // namespace

TEST_CASE("Ten peers on a bad link agree at every confirmed tick for ten minutes, through joins, leaves and "
          "three handovers") {
    FakeMatch match(forts_for_ten(3));
    const auto fill_up = [&] {
        while (match.members.size() < 10) {
            match.seat();
        }
        REQUIRE(match.run_until(10.0_s, [&] { return all_play(match); }));
    };
    fill_up();
    match.run(100.0_s);
    match.remove(*std::next(match.members.begin(), 4), true);
    match.remove(*std::next(match.members.begin(), 6), false);
    match.run(40.0_s);
    fill_up();

    match.remove(match.sequencer(), true);
    CHECK(match.run_until(2.0_s, [&] { return all_play(match); }));
    match.run(140.0_s);

    match.remove(match.sequencer(), false);
    match.run(3.0_s);
    CHECK(std::ranges::all_of(match.members, [](const Seated& member) { return member.peer->is_playing(); }));
    match.run(140.0_s);

    const Seated& newcomer = match.join();
    REQUIRE(match.run_until(5.0_s, [&] { return !newcomer.peer->replica().roster.members.empty(); }));
    REQUIRE_FALSE(newcomer.peer->replica().has_game());
    match.remove(match.sequencer(), false);
    REQUIRE(match.run_until(12.0_s, [&] { return all_play(match); }));
    fill_up();
    match.run_until(600.0_s, [&] { return match.network.now >= std::chrono::minutes{10}; });

    CHECK(all_play(match));
    CHECK(match.comparisons > 280'000);
    CHECK(match.disagreements == 0);
}

TEST_CASE("With ten players fighting on a bad link, each is sent under 16 KB a second") {
    FakeMatch match(GENERATE(false, true) ? arena_for_ten(200) : forts_for_ten());
    while (match.members.size() < 10) {
        match.seat();
    }
    match.run(1.0_s);
    match.network.bytes_to.clear();
    match.run(4.0_s);
    CHECK(match.network.bytes_to[match.members.back().address] < 4 * 16'000UL);
}

TEST_CASE("A late joiner has the map's damage and the scores, and takes a bot's place") {
    FakeMatch match(forts_for_ten(5));
    match.run(40.0_s);
    const Seated& guest = match.seat();
    CHECK(guest.game().world.stamp() != forts_for_ten().world.stamp());
    CHECK(guest.game().team_kills[Team::south] > 0);
    CHECK(count_present(guest.game()) == 6);
    CHECK(match.disagreements == 0);
    match.remove(guest, true);
    match.run(1.0_s);
    CHECK(std::ranges::count(match.sequencer().game().players, Presence::bot, &Player::presence) == 5);
}

TEST_CASE("A peer whose game goes wrong joins again in the same seat") {
    FakeMatch match(forts_for_ten(2));
    const Seated& guest = match.seat();
    const PlayerId seat = guest.peer->replica().seat;
    const_cast<Game&>(guest.game()).world.set({5, 10, 5}, {BlockKind::brick});
    match.run(2.5_s);
    CHECK(guest.snapshots == 2);
    CHECK(guest.peer->replica().seat == seat);
    const int disagreements = match.disagreements;
    match.run(3.0_s);
    CHECK(match.disagreements == disagreements);
}

TEST_CASE("When a player or the host freezes the others play on, and it comes back into the same match") {
    FakeMatch match(new_game({.seed = Seed(1), .mode = GENERATE(Mode::forts, Mode::rounds), .seats = 10}));
    match.seat();
    const Seated& witness = match.seat();
    Seated& frozen = GENERATE(false, true) ? match.sequencer() : *std::next(match.members.begin());
    const Seconds time(GENERATE(1.0f, 3.0f, 12.0f));
    const Ticks before = witness.game().tick;
    frozen.is_frozen = true;
    match.run(time);
    frozen.is_frozen = false;
    CHECK(witness.game().tick - before > time - 2.5_s);
    match.run(0.1_s);
    CHECK(match.run_until(10.0_s, [&] { return all_play(match); }));
    match.run(4.0_s);
    CHECK(all_play(match));
    CHECK(match.disagreements == 0);
}

TEST_CASE("The match lasts while anyone is in it") {
    FakeMatch match(forts_for_ten());
    match.seat();
    match.seat();
    const Seated& last = match.seat({"Last"});
    match.run(1.5_s);
    while (match.members.size() > 1) {
        match.remove(match.members.front(), false);
    }
    REQUIRE(match.run_until(15.0_s, [&] { return all_play(match); }));
    CHECK(last.player().name == "Last");
    CHECK(match.seat().player().is_alive());
}

TEST_CASE("At 150 ms, moving and firing show at once, and prediction is exact") {
    FakeMatch match(open_field(), {.jitter = {}, .loss = 0});
    match.sequencer().hands = idle;
    Seated& guest = match.seat();
    guest.hands = idle;
    match.run(4.0_s);
    const Vec3 start = guest.prediction.player().body.feet;
    Random random(1);
    Command command{.forward = 127, .fire = true};
    guest.hands = [&](Seated&) { return command; };
    match.run(Ticks{1});
    CHECK(guest.prediction.scene(guest.game()).viewer.eye.z < start.z);
    CHECK(std::holds_alternative<WeaponFired>(guest.prediction.events({}).at(0)));
    CHECK(guest.prediction.scene(guest.game()).shots.size() == 1);
    CHECK(guest.player().body.feet == start);

    std::map<int, Vec3> predicted;
    int checked = 0;
    for (int tick = 0; tick < 600; ++tick) {
        command = {.view = {command.view.yaw + Angle::from_units(random.between(-300, 900))},
                   .forward = 127,
                   .jump = random.chance(0.3f)};
        match.run(Ticks{1});
        const Follower& follower = *guest.peer->follower();
        predicted[follower.intents_made()] = guest.prediction.player().body.feet;
        if (const auto then =
                predicted.find(follower.intents_made() - static_cast<int>(follower.unconfirmed().size()));
            then != predicted.end()) {
            REQUIRE(then->second == guest.player().body.feet);
            ++checked;
        }
    }
    CHECK(checked > 550);
}

TEST_CASE("A correction fades in over 100 ms") {
    Game game = open_field();
    Prediction prediction;
    prediction.update(game, {}, {}, 0);
    const float before = prediction.scene(game).viewer.eye.x;
    game.players.front().body.feet.x += 0.6f;
    for (int tick = 0; tick <= 6; ++tick) {
        prediction.update(game, {}, {}, 0);
        CHECK(prediction.scene(game).viewer.eye.x - before == about(0.1 * tick));
    }
}

TEST_CASE("On a bad link, a shot aimed at where the shooter sees a running target hits") {
    FakeMatch match(open_field());
    Seated& target = match.sequencer();
    target.hands = idle;
    Seated& shooter = match.seat();
    shooter.hands = idle;
    // Only the host's game is arranged. The shooter's is mended at the next check.
    auto& truth = const_cast<Game&>(target.game());
    truth.players[0].body.feet = {18, 0, 20};
    truth.rules.damage_percent = 5;
    truth.players[1].body.feet = {26, 0, 30};
    give(PickupKind::lance, truth.players[1]);
    match.run(5.0_s);

    target.hands = [](Seated& self) {
        return Command{.right = static_cast<std::int8_t>(self.game().tick % 240 < Ticks{120} ? 127 : -127)};
    };
    int calls = 0;
    shooter.hands = [&](Seated& self) {
        const Vec3 seen = self.prediction.scene(self.game()).players.at(0).feet + up;
        return Command{.view = View::along(seen - self.prediction.player().eye()),
                       .fire = ++calls % 170 == 0,
                       .aim = true};
    };
    int hits = 0;
    match.run_until(30.0_s, [&] {
        dispatch(truth.events, [&](const PlayerHurt&) { ++hits; });
        return false;
    });
    CHECK(truth.players[1].tally.shots_fired == 10);
    CHECK(hits == 10);
}

TEST_CASE("A changed client cannot move faster, or act for anyone else") {
    FakeMatch match(open_field(), {.round_trip = {}, .jitter = {}, .loss = 0});
    match.sequencer().hands = idle;
    Rogue rogue{match};
    rogue.take_seat();
    const Game& game = match.sequencer().game();
    REQUIRE(game.players[1].name == "Rogue");
    const Command sprint{.view = game.players[1].view,
                         .forward = 127,
                         .right = 127,
                         .lag = 24,
                         .joins = "Host",
                         .leaves = true};
    for (int tick = 0; tick < 60; ++tick) {
        rogue.send(Inputs{1, game.tick, 0, 1 + 40 * tick, std::vector<Intent>(40, {sprint})});
        rogue.run(Ticks{1});
    }
    CHECK(game.players[1].tally.metres_run == about(7.5, 0.5));
    CHECK(game.players[1].name == "Rogue");

    // The wire has no word for a hit. The nearest is to pose as the sequencer, or to speak as another.
    rogue.send(
        Turns{.attempt = 1, .first = game.tick + Ticks{1}, .turns = {{std::vector<Command>(10, sprint)}}});
    rogue.send(Chat{PlayerId{0}, "I give up"});
    rogue.run(0.2_s);
    CHECK(game.players[0].tally.metres_run == 0);
    CHECK(match.sequencer().peer->take_chat().at(0).seat == PlayerId{1});
}

TEST_CASE("Malformed, oversized or flooding packets drop that peer and nothing else") {
    FakeMatch match(forts_for_ten());
    match.seat();
    Rogue rogue{match};
    rogue.take_seat();
    REQUIRE(count_present(match.sequencer().game()) == 3);
    const auto [bytes, count] =
        GENERATE(table<std::string, int>({{"\x7f garbage", 1},
                                          {encode(Chat{}) + std::string(max_message_bytes, ' '), 1},
                                          {encode(Inputs{}), 1500}}));
    for (int sent = 0; sent < count; ++sent) {
        rogue.transport->send(rogue.host, count == 1 ? Delivery::surely : Delivery::at_once, bytes);
    }
    rogue.run(1.5_s);
    CHECK(rogue.refusal.starts_with("this game sent"));
    CHECK(all_play(match));
    CHECK(match.disagreements == 0);
}

TEST_CASE(
    "An eleventh player, a wrong password, another version and a silent host each get a clear message") {
    FakeMatch match(forts_for_ten(9), {}, "sesame");
    CHECK(failure_of(match, match.join({"Ali", "Sesame"})) ==
          "the game at 10.0.0.1:1000 refused: the password is wrong");

    Rogue other{match};
    other.transport->send(other.host, Delivery::surely, encode(Hello{"9.9"}) + "fields of the future");
    other.run(2.0_s);
    CHECK(other.refusal == "the match is on Shardmaze " + network_version() + ", and this game is 9.9");

    for (int guest = 0; guest < 9; ++guest) {
        match.seat({"Guest", "sesame"});
    }
    CHECK(
        failure_of(match, match.join({"Late", "sesame"})).ends_with("the match is full: it has 10 players"));

    const Seated& unheard = match.join();
    match.sequencer().is_frozen = true;
    CHECK(failure_of(match, unheard) == "no game answers at 10.0.0.1:1000");
}

TEST_CASE("A port in use and a bad address each get a clear message") {
    const auto first = open_transport(resolve("127.0.0.1", 0));
    CHECK_THROWS_WITH(open_transport(resolve("127.0.0.1", first->port())),
                      "port " + std::to_string(first->port()) + " is in use by another program or game");
    CHECK(resolve(" 127.0.0.1:80 ").text() == "127.0.0.1:80");
    CHECK_THROWS_WITH(resolve("127.0.0.1:70000"),
                      "'127.0.0.1:70000' is not a name or IPv4 address with a port from 1 to 65535");
}

TEST_CASE("Names and chat are bounded, and reach everyone as plain text") {
    FakeMatch match(forts_for_ten());
    const Seated& guest = match.seat({"%n##Жора\x1b[2J\n\xff" + std::string(200, 'x')});
    const Seated& twin = match.seat({"Host"});
    CHECK(guest.player().name.starts_with("%n##Жора[2J"));
    CHECK(guest.player().name.size() == max_name_bytes);
    CHECK(twin.player().name == "Host 3");
    for (int line = 0; line < 30; ++line) {
        guest.peer->say("{} привет\a" + std::string(500, '!'));
    }
    match.run(3.0_s);
    const std::vector<Chat> heard = twin.peer->take_chat();
    CHECK((heard.size() >= 5 && heard.size() < 8));
    CHECK(heard.at(0).seat == guest.player().id);
    CHECK(heard.at(0).text == "{} привет" + std::string(max_chat_bytes - 16, '!'));
}

TEST_CASE("No press is lost or doubled, however the intents arrive") {
    Random random(GENERATE(1, 2, 3));
    std::vector<Intent> sent;
    IntentQueue queue;
    int pressed = 0;
    int acted = 0;
    for (int tick = 0; tick < 6000; ++tick) {
        const bool builds = tick % 50 == 0 && tick < 5900;
        pressed += builds ? 1 : 0;
        sent.push_back({{.build = builds}});
        if (random.chance(tick % 1000 < 500 ? 0.9f : 0.15f)) {
            const int first = std::max(queue.received() - random.below(5), 0);
            queue.add(first, {sent.begin() + first, sent.end()});
        }
        acted += queue.take({}).build ? 1 : 0;
    }
    CHECK(acted == pressed);
}
