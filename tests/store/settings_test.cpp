#include "shardmaze/core/random.hpp"
#include "shardmaze/store/profile.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#include <fmt/format.h>

#include <locale>

using namespace shardmaze;

namespace {

struct Stored {
    ScratchFolder scratch;
    DataFolder folder{scratch.path()};
    std::filesystem::path file = scratch / "settings.toml";
    Problems problems;

    Settings load() { return load_settings(folder, problems); }
};

Settings random_settings(Random& random) {
    Settings settings;
    ControlSettings& controls = settings.controls;
    for (Dial* dial :
         {&controls.mouse.sensitivity, &controls.pad.sensitivity, &controls.pad.left_dead_zone,
          &controls.pad.right_dead_zone, &controls.pad.aim_assist, &controls.pad.rumble,
          &settings.display.render_scale, &settings.viewing.field_of_view, &settings.viewing.brightness,
          &settings.viewing.bob, &settings.viewing.shake, &settings.viewing.flashes, &settings.hud.scale,
          &settings.match.bots, &settings.match.kill_limit, &settings.volumes.master,
          &settings.volumes.effects, &settings.volumes.music}) {
        dial->set(random.between(dial->least, dial->most));
    }
    for (bool* flag : {&controls.mouse.inverted, &controls.pad.inverted, &controls.aim_toggles,
                       &controls.chase_on_grid, &settings.display.full_screen, &settings.display.vsync,
                       &settings.hud.shows_fps, &settings.hud.shows_timings, &settings.hud.shows_hints}) {
        *flag = random.chance(0.5f);
    }
    const auto any = [&](const auto& members) {
        return members[random.below(static_cast<int>(members.size()))];
    };
    settings.difficulty = any(all_of<Difficulty>);
    settings.viewing.colours = any(all_of<ColourVision>);
    settings.hud.crosshair = any(all_of<CrosshairShape>);
    settings.hud.crosshair_colour = any(all_of<CrosshairColour>);
    settings.display.quality = random.chance(0.5f) ? std::optional(any(all_of<Quality>)) : std::nullopt;
    settings.display.frame_cap = random.below(1001);
    settings.display.window_size = {random.below(9000), random.below(9000)};
    settings.match.name = "Жора \"%n\"";
    settings.match.address = "example:1";
    settings.match.port = random.between(1, 65535);
    settings.match.has_teams = random.chance(0.5f);
    settings.display.monitor = random.below(4);
    for (int change = 0; change < 10; ++change) {
        const Action action = any(all_of<Action>);
        const Slot slot = any(all_of<Slot>);
        controls.bindings.bind(action, slot,
                               any(std::array{"", "\\", "'", "\"", "W", "Pad A", "Wheel Up", "#"}));
    }
    return settings;
}

struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
};

} // namespace

TEST_CASE("Every setting survives being saved and loaded, in a locale with decimal commas too") {
    const bool has_commas = GENERATE(false, true);
    const std::locale before =
        std::locale::global(has_commas ? std::locale(std::locale(), new DecimalComma) : std::locale());
    Stored stored;
    Random random(1);
    for (int trial = 0; trial < 20; ++trial) {
        const Settings settings = random_settings(random);
        save_settings(stored.folder, settings);
        CHECK(stored.load() == settings);
    }
    CHECK(stored.problems.empty());
    std::locale::global(before);
}

TEST_CASE("Settings typed by hand give the same as clean ones") {
    Stored stored;
    replace_file(stored.file,
                 "\xef\xbb\xbf# mine\r\n\r\n[view]\r\nfield_of_view = 90.0  \r\ncolours = 'Red-Green'\r\n"
                 "[keys]\r\njump = \"Wheel Down\"\r\nweapon_1 = [9, 'Q']");
    Settings expected;
    expected.viewing.field_of_view.value = 90;
    expected.viewing.colours = ColourVision::red_green;
    expected.controls.bindings.inputs[Action::jump][Slot::first] = "Wheel Down";
    expected.controls.bindings.inputs[Action::weapon_1].rows = {"9", "Q", "Right Stick Press"};
    CHECK(stored.load() == expected);
    CHECK(stored.problems.empty());
}

TEST_CASE("A damaged or newer settings file gets a message, and is never overwritten") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"[view\n", "line 1 is not UTF-8 TOML"},
        {std::string("\xff\xfe[\0v\0", 6), "line 1 is not UTF-8 TOML"},
        {"format = 2\n", "newer version"},
        {"[view]\nfield_of_view = 900\n",
         "line 2, view.field_of_view: it must be a whole number from 70 to 130"},
        {"[view]\nbob = nan\n", "view.bob"},
        {"[view]\nbob = true\n", "view.bob"},
        {"[view]\nfov = 90\n", "view.fov: there is no such field"},
        {"[display]\nvsync = 'maybe'\n", "true or false"},
        {"[display]\nquality = 'ultra'\n", "'ultra' is not one of low, medium, high"},
        {"[keys]\njump = ['A', 'B', 'C']\n", "no more than 2"},
        {std::string(200'000, 'a'), "longer than 4096 bytes"},
    }));
    Stored stored;
    replace_file(stored.file, text);
    Settings settings = stored.load();
    CHECK(settings == Settings{});
    REQUIRE(stored.problems.size() == 1);
    CAPTURE(stored.problems);
    CHECK(stored.problems.front().find(cause) != std::string::npos);
    CHECK(stored.problems.front().find("settings.toml") != std::string::npos);

    settings.volumes.music.value = 35;
    save_settings(stored.folder, settings);
    CHECK(read_file(stored.file, 1) == text);
    CHECK(stored.load() == settings);
}

TEST_CASE("One bad setting does not cost the others") {
    Stored stored;
    replace_file(stored.file, "[view]\nbob = -4\nshake = 20\n");
    CHECK(stored.load().viewing.shake.value == 20);
}

TEST_CASE("When settings cannot be written the player is told, once") {
    const ScratchFolder scratch;
    replace_file(scratch / "in the way", "");
    Profile profile(GENERATE(false, true) ? DataFolder(scratch / "in the way") : DataFolder(std::nullopt));
    for (const int volume : {10, 20}) {
        profile.settings().volumes.master.value = volume;
        profile.store_settings(profile.settings());
    }
    profile.clerk().finish();
    const Problems problems = profile.take_problems();
    REQUIRE(problems.size() == 1);
    CHECK(problems.front().starts_with("The settings were not saved: "));
    CHECK(profile.runs().empty());
}

TEST_CASE("Binding an input takes it from the action that had it") {
    Bindings bindings;
    CHECK(bindings.bind(Action::jump, Slot::second, "wheel down") == Action::next_weapon);
    CHECK(bindings.inputs[Action::next_weapon][Slot::first].empty());
    CHECK_FALSE(bindings.bind(Action::jump, Slot::first, "Wheel Down"));
    CHECK(bindings.inputs[Action::jump].rows == std::array<std::string, 3>{"Wheel Down", "", "Pad A"});
}
