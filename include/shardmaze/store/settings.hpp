#pragma once

#include "shardmaze/core/geometry.hpp"
#include "shardmaze/scene/preferences.hpp"
#include "shardmaze/sim/setup.hpp"
#include "shardmaze/store/bindings.hpp"
#include "shardmaze/store/data_folder.hpp"

namespace shardmaze {

struct MouseSettings {
    Dial sensitivity{100, 5, 500};
    bool inverted = false;

    friend bool operator==(const MouseSettings&, const MouseSettings&) = default;
};

struct PadSettings {
    Dial sensitivity{100, 20, 300};
    bool inverted = false;
    Dial left_dead_zone{18, 0, 50, 1};
    Dial right_dead_zone{14, 0, 50, 1};
    Dial aim_assist{60};
    Dial rumble{100};

    friend bool operator==(const PadSettings&, const PadSettings&) = default;
};

struct ControlSettings {
    Bindings bindings;
    MouseSettings mouse;
    PadSettings pad;
    bool aim_toggles = false;
    bool chase_on_grid = false;

    friend bool operator==(const ControlSettings&, const ControlSettings&) = default;
};

struct DisplaySettings {
    /// Values of `frame_cap` that are not a rate.
    static constexpr int cap_of_display = 0;
    static constexpr int no_cap = 1000;

    bool full_screen = false;
    bool vsync = true;
    int frame_cap = cap_of_display;
    /// Where the window last was. Zero for a size that suits the desktop.
    Point window_size{};
    int monitor = 0;
    /// Otherwise it suits the machine.
    std::optional<Quality> quality;
    Dial render_scale{100, 25, 200, 25};

    friend bool operator==(const DisplaySettings&, const DisplaySettings&) = default;
};

/// What was last chosen for a match. No password is ever stored.
struct MatchSettings {
    static constexpr int usual_port = 28470;

    std::string name = "Player";
    std::string address;
    int port = usual_port;
    Dial bots{GameSetup::usual_bots, 0, GameSetup::max_seats - 1, 1};
    bool has_teams = false;
    Dial kill_limit{usual_kill_limit(false), 5, 200};

    friend bool operator==(const MatchSettings&, const MatchSettings&) = default;
};

struct Settings {
    Difficulty difficulty = Difficulty::normal;
    MatchSettings match;
    ControlSettings controls;
    DisplaySettings display;
    Viewing viewing;
    HudStyle hud;
    Volumes volumes;

    friend bool operator==(const Settings&, const Settings&) = default;
};

// A settings.toml that is damaged, or from a newer game, is never written over. Changes go to settings-2.toml
// for as long as it stays so.

/// What cannot be read has its default.
Settings load_settings(const DataFolder& folder, Problems& problems);
void save_settings(const DataFolder& folder, Settings settings);

} // namespace shardmaze
