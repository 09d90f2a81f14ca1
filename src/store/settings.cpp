#include "shardmaze/store/settings.hpp"

#include "shardmaze/store/form.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

constexpr int settings_format = 1;
constexpr std::string_view automatic = "auto";

void inputs_field(Form& form, const std::string& key, std::span<std::string> slots) {
    std::vector<std::string> names(slots.begin(), slots.end());
    while (!names.empty() && names.back().empty()) {
        names.pop_back();
    }
    form.list(key, names, [&](const std::vector<std::string>& read) {
        if (read.size() > slots.size()) {
            throw std::invalid_argument(fmt::format("it takes no more than {}", slots.size()));
        }
        std::ranges::fill(slots, "");
        std::ranges::transform(read, slots.begin(),
                               [](const std::string& name) { return printable(name, 40); });
    });
}

void fields(Form& form, ControlSettings& controls) {
    form.flag("play.aim_toggles", controls.aim_toggles);
    form.flag("play.chase_on_grid", controls.chase_on_grid);
    form.dial("mouse.sensitivity", controls.mouse.sensitivity);
    form.flag("mouse.inverted", controls.mouse.inverted);
    form.dial("pad.sensitivity", controls.pad.sensitivity);
    form.flag("pad.inverted", controls.pad.inverted);
    form.dial("pad.left_dead_zone", controls.pad.left_dead_zone);
    form.dial("pad.right_dead_zone", controls.pad.right_dead_zone);
    form.dial("pad.aim_assist", controls.pad.aim_assist);
    form.dial("pad.rumble", controls.pad.rumble);
    for (const Action action : all_of<Action>) {
        const std::span slots(controls.bindings.inputs[action].rows);
        inputs_field(form, fmt::format("keys.{}", action_specs[action].name), slots.first(2));
        inputs_field(form, fmt::format("pad_buttons.{}", action_specs[action].name), slots.last(1));
    }
}

void fields(Form& form, DisplaySettings& display) {
    form.flag("display.full_screen", display.full_screen);
    form.flag("display.vsync", display.vsync);
    form.number("display.frame_cap", display.frame_cap, 0, DisplaySettings::no_cap);
    form.count("display.window_width", display.window_size.x);
    form.count("display.window_height", display.window_size.y);
    form.count("display.monitor", display.monitor);
    form.text("display.quality", display.quality ? quality_names[*display.quality] : automatic,
              [&](const std::string& name) {
                  display.quality = is_same_word(name, automatic)
                                        ? std::nullopt
                                        : std::optional(Form::member(quality_names, name));
              });
    form.dial("display.render_scale", display.render_scale);
}

void fields(Form& form, Settings& settings) {
    form.choice("play.difficulty", settings.difficulty, difficulty_names);
    form.line("match.name", settings.match.name);
    form.line("match.address", settings.match.address);
    form.number("match.port", settings.match.port, 1, UINT16_MAX);
    form.dial("match.bots", settings.match.bots);
    form.flag("match.has_teams", settings.match.has_teams);
    form.dial("match.kill_limit", settings.match.kill_limit);
    fields(form, settings.controls);
    fields(form, settings.display);
    form.dial("view.field_of_view", settings.viewing.field_of_view);
    form.dial("view.brightness", settings.viewing.brightness);
    form.dial("view.bob", settings.viewing.bob);
    form.dial("view.shake", settings.viewing.shake);
    form.dial("view.flashes", settings.viewing.flashes);
    form.choice("view.colours", settings.viewing.colours, colour_vision_names);
    form.dial("interface.scale", settings.hud.scale);
    form.choice("interface.crosshair", settings.hud.crosshair, crosshair_shape_names);
    form.choice("interface.crosshair_colour", settings.hud.crosshair_colour, crosshair_colour_names);
    form.flag("interface.fps", settings.hud.shows_fps);
    form.flag("interface.timings", settings.hud.shows_timings);
    form.flag("interface.hints", settings.hud.shows_hints);
    form.dial("volume.master", settings.volumes.master);
    form.dial("volume.effects", settings.volumes.effects);
    form.dial("volume.music", settings.volumes.music);
}

/// Reads the files in turn until one is whole or missing, and returns that one's name.
std::string read_until_usable(const DataFolder& folder, Settings& settings, Problems& problems) {
    for (int number = 1;; ++number) {
        std::string name = number == 1 ? "settings" : fmt::format("settings-{}", number);
        const std::filesystem::path file = folder.file(Shelf::top, name);
        if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
            return name;
        }
        const auto fault = Form::load(file, settings_format, Form::Gaps::keep_defaults,
                                      [&](Form& form) { fields(form, settings); });
        if (!fault) {
            return name;
        }
        problems.push_back(fmt::format("{}. Changes go to settings-{}.toml", *fault, number + 1));
    }
}

} // namespace

Settings load_settings(const DataFolder& folder, Problems& problems) {
    Settings settings;
    read_until_usable(folder, settings, problems);
    return settings;
}

void save_settings(const DataFolder& folder, Settings settings) {
    Settings stored;
    Problems told_on_loading;
    replace_file(folder.file_to_write(Shelf::top, read_until_usable(folder, stored, told_on_loading)),
                 Form::write(settings_format, [&](Form& form) { fields(form, settings); }));
}

} // namespace shardmaze
