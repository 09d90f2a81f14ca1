#include "shardmaze/audio/soundscape.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

#include <numeric>
#include <set>

using namespace shardmaze;

namespace {

using Samples = std::vector<float>;
constexpr int frames_per_tick = sample_rate / ticks_per_second;
constexpr Vec3 ears{10.5f, 1.5f, 10.5f};

Samples channel(const Samples& stereo, std::size_t index) {
    Samples samples;
    for (; index < stereo.size(); index += 2) {
        samples.push_back(stereo[index]);
    }
    return samples;
}

double loudness(const Samples& samples) {
    return std::sqrt(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) /
                     static_cast<double>(samples.size()));
}

/// The root-mean-square frequency, from how fast the signal changes.
double brightness_hertz(const Samples& samples) {
    Samples slopes(samples.size());
    std::adjacent_difference(samples.begin(), samples.end(), slopes.begin());
    return loudness(slopes) / loudness(samples) * sample_rate / (2 * pi);
}

Samples hear(Sound sound, Vec3 source, const Listener& listener, const World& world = World({20, 4, 20})) {
    const AudioDevice device = AudioDevice::open_loopback();
    Mixer mixer;
    mixer.play(sound, source);
    mixer.update(world, listener, {});
    return device.render(sample_rate);
}

} // namespace

TEST_CASE("A source on the left is louder on the left") {
    const auto [yaw, source] = GENERATE(table<float, Vec3>({{0.0f, {-4, 0, 0}}, {90.0f, {0, 0, -4}}}));
    const Samples heard = hear(Sound::shatter, ears + source, {ears, {Angle::from_degrees(yaw)}});
    CHECK(loudness(channel(heard, 0)) > 2 * loudness(channel(heard, 1)));
}

TEST_CASE("A far source is fainter") {
    CHECK(loudness(hear(Sound::shatter, ears + Vec3{0, 0, 30}, {ears})) <
          loudness(hear(Sound::shatter, ears + Vec3{0, 0, 3}, {ears})) / 3);
}

TEST_CASE("A source behind a wall is duller and fainter, but still heard") {
    World world({20, 4, 20});
    fill(world, {0, 0, 8}, {19, 3, 8});
    const Vec3 source = ears - Vec3{0, 0, 5};
    const Samples open = channel(hear(Sound::shatter, source, {ears}), 0);
    const Samples walled = channel(hear(Sound::shatter, source, {ears}, world), 0);
    CHECK(brightness_hertz(walled) < 0.6 * brightness_hertz(open));
    CHECK(loudness(walled) < 0.7 * loudness(open));
    CHECK(loudness(walled) > 0.1 * loudness(open));
}

TEST_CASE("Focus lowers the pitch") {
    const auto pitch_in = [](bool focus) {
        const AudioDevice device = AudioDevice::open_loopback();
        Soundscape soundscape;
        Sandbox box;
        box.command.focus = focus;
        box.tick();
        const Scene scene = make_scene(box.game, PlayerId{});
        Samples heard;
        for (int second = 0; second < 6; ++second) {
            soundscape.update(scene, {}, false, Seconds{1});
            heard = device.render(sample_rate);
        }
        soundscape.notice({EnemyHit{.attacker = PlayerId{}, .zone = HitZone::head}}, scene, scene);
        soundscape.update(scene, {}, false, {});
        return brightness_hertz(channel(device.render(sample_rate / 20), 0));
    };
    CHECK(pitch_in(true) / pitch_in(false) == about(0.6, 0.08));
}

TEST_CASE("A big fight is loud and does not clip") {
    const AudioDevice device = AudioDevice::open_loopback();
    Soundscape soundscape;
    AutoGame run({.seed = Seed(2), .mode = Mode::arena, .first_round = 13});
    Player& player = run.game.players.front();
    player.upgrades.rows.fill(true);
    Scene scene = make_scene(run.game, PlayerId{});
    Samples heard;
    while (run.game.tick < 20.0_s) {
        give(PickupKind::shield, player);
        run.tick();
        const Scene before = std::exchange(scene, make_scene(run.game, PlayerId{}));
        soundscape.notice(run.game.events, before, scene);
        soundscape.update(scene, {}, false, Ticks{1});
        std::ranges::copy(device.render(frames_per_tick), std::back_inserter(heard));
    }
    CHECK(player.tally.kills > 100);
    CHECK(loudness(heard) > 0.05);
    CHECK(std::ranges::max(heard) < 1);
    CHECK(std::ranges::min(heard) > -1);
}

TEST_CASE("With every voice busy, a near sound takes the place of a far one") {
    const AudioDevice device = AudioDevice::open_loopback();
    const World world({20, 4, 20});
    Mixer mixer;
    for (int voice = 0; voice < 2 * Mixer::voice_count; ++voice) {
        mixer.play(Sound::death, ears + Vec3{0, 0, 900});
        mixer.update(world, {ears}, {});
    }
    const double murmur = loudness(device.render(4000));
    mixer.play(Sound::pulse);
    mixer.update(world, {ears}, {});
    CHECK(loudness(device.render(4000)) > 2 * murmur);
}

TEST_CASE("Every sound is audible and ends without a click, and takes differ") {
    for (const Sound sound : all_of<Sound>) {
        CAPTURE(static_cast<int>(sound));
        std::set<std::vector<std::int16_t>> heard;
        for (const Take& take : synthesise_takes(sound)) {
            CHECK(heard.insert(take.samples).second);
            CHECK(loudness({take.samples.begin(), take.samples.end()}) > 1500);
            CHECK(std::abs(take.samples.back()) < 1000);
        }
    }
    CHECK(synthesise_takes(Sound::pulse).size() > 1);
}

TEST_CASE("A take halves the rate of a low sound but not of a high one, and ends where the sound is faint") {
    Random random(1);
    const auto take_of = [&](float hertz) {
        return Take(synthesise(std::array{Layer{Wave::pure, hertz, hertz, 1}}, random));
    };
    CHECK(take_of(400).rate == sample_rate / 2);
    CHECK(take_of(6000).rate == sample_rate);
    // A layer fades by 60 dB in its length, which each take varies by 15%.
    CHECK(take_of(400).seconds() == Approx(0.82).margin(0.13));
}

TEST_CASE("Each fifth of health has its own hurt sound") {
    CHECK(hurt_sound(99) == hurt_sound(81));
    CHECK(hurt_sound(20) == hurt_sound(0));
    CHECK(std::set{hurt_sound(81), hurt_sound(80), hurt_sound(60), hurt_sound(40), hurt_sound(20)}.size() ==
          5);
}

TEST_CASE("The music follows the danger") {
    Sandbox box;
    const auto music = [&] {
        Samples samples(8UL * sample_rate);
        Composer().mix_into(samples, danger_of(make_scene(box.game, PlayerId{})));
        return loudness(samples);
    };
    const double calm = music();
    for (int count = 0; count < 6; ++count) {
        box.add(EnemyKind::stalker, Sandbox::middle + Vec3{count, 0, 6});
    }
    CHECK(calm > 0.01);
    CHECK(music() > 2 * calm);
}

TEST_CASE("A ghost is heard through the walls before it is seen") {
    const AudioDevice device = AudioDevice::open_loopback();
    Soundscape soundscape;
    Game game = new_game({.seed = Seed(1), .mode = Mode::chase});
    Scene scene = make_scene(game, PlayerId{});
    Samples heard;
    const auto is_seen = [&](const GhostPose& ghost) {
        return ghost.mood != GhostMood::waiting &&
               has_line_of_sight(game.world, scene.viewer.eye, ghost.position + up);
    };
    while (std::ranges::none_of(scene.ghosts, is_seen)) {
        const Command still;
        step(game, {&still, 1});
        const Scene before = std::exchange(scene, make_scene(game, PlayerId{}));
        soundscape.notice({}, before, scene);
        soundscape.update(scene, {}, true, Ticks{1});
        std::ranges::copy(device.render(frames_per_tick), std::back_inserter(heard));
    }
    CHECK(loudness(heard) > 0.005);
}

TEST_CASE("Another player's steps, shots, jetpack and building are heard from where they happen") {
    const Sandbox box;
    Scene scene = make_scene(box.game, PlayerId{});
    constexpr PlayerId other{1};
    const Vec3 left = north(0, -6) + up;
    const Events events = GENERATE_REF(Events{PlayerActed{other, Deed::stepped, left}},
                                       Events{WeaponFired{other, Weapon::pulse, left}},
                                       Events{PlayerActed{other, Deed::built, left}}, Events{});
    scene.players.push_back({.player = other, .feet = left, .thrusting = events.empty()});
    const AudioDevice device = AudioDevice::open_loopback();
    Soundscape soundscape;
    soundscape.notice(events, scene, scene);
    soundscape.update(scene, {}, true, {});
    const Samples heard = device.render(sample_rate / 8);
    CHECK(loudness(channel(heard, 0)) > 0.004);
    CHECK(loudness(channel(heard, 0)) > 2 * loudness(channel(heard, 1)));
}

TEST_CASE("Each volume silences its own sounds and no others") {
    const auto loudness_of = [](const Volumes& volumes, bool is_music) {
        const AudioDevice device = AudioDevice::open_loopback();
        Soundscape soundscape;
        const Sandbox box;
        const Scene scene = make_scene(box.game, PlayerId{});
        soundscape.notice(is_music ? Events{} : Events{News::round_cleared}, scene, scene);
        soundscape.update(scene, volumes, !is_music, {});
        return loudness(device.render(sample_rate / 5));
    };
    const bool is_music = GENERATE(false, true);
    const double full = loudness_of({}, is_music);
    CHECK(full > 0.0005);
    CHECK(loudness_of({.master = {0}}, is_music) == about(0, full / 30));
    CHECK(loudness_of({.master = {50}}, is_music) == about(full / 4, full / 30));
    CHECK(loudness_of({.effects = {0}}, is_music) == about(is_music ? full : 0, full / 30));
    CHECK(loudness_of({.music = {0}}, is_music) == about(is_music ? 0 : full, full / 30));
}
