#include "shardmaze/ui/settings_page.hpp"

#include "shardmaze/ui/hud.hpp"
#include "shardmaze/ui/sheet.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

using Section = SettingsPage::Section;
constexpr auto section_names =
    table_of<Section, std::string_view>({"Controls", "Bindings", "Display", "View", "Interface", "Sound"});
constexpr std::chrono::seconds binding_time{5};

/// For a dial that is too slow to apply, or moves the menu too much, to be dragged.
Row step_row(std::string label, Dial& dial, std::string help) {
    return {.label = std::move(label),
            .note = fmt::format("{}%", dial.value),
            .adjust = [&dial](int step) { dial.set(dial.value + step * dial.step); },
            .help = std::move(help)};
}

Row frame_cap_row(int& cap) {
    static constexpr std::array caps{DisplaySettings::cap_of_display, 30, 60, 90, 120, 144, 165, 240, 360,
                                     DisplaySettings::no_cap};
    const std::string rate = cap == DisplaySettings::no_cap ? "None" : std::to_string(cap);
    return {.label = "Frame cap",
            .note = cap == DisplaySettings::cap_of_display ? "The display's rate" : rate,
            .adjust =
                [&cap](int step) {
                    const std::size_t index = std::ranges::lower_bound(caps, cap) - caps.begin();
                    cap = caps[(index + caps.size() + step) % caps.size()];
                },
            .help = "The game itself runs the same at any frame rate"};
}

Row quality_row(std::optional<Quality>& quality) {
    return {.label = "Quality",
            .note = quality ? capitalised(quality_names[*quality]) : "Automatic",
            .adjust =
                [&quality](int step) {
                    constexpr std::size_t choices = count_of<Quality> + 1;
                    const std::size_t next =
                        (static_cast<std::size_t>(quality.value_or(Quality::count)) + choices + step) %
                        choices;
                    quality = next < count_of<Quality> ? std::optional(all_of<Quality>[next]) : std::nullopt;
                },
            .help = "Automatic picks the best that this machine draws smoothly"};
}

std::vector<Row> control_rows(ControlSettings& controls) {
    PadSettings& pad = controls.pad;
    const std::string dead_zone = "Raise it if the stick drifts";
    return {slider_row("Mouse sensitivity", controls.mouse.sensitivity,
                       "Raw and unsmoothed: 100% turns 0.08° for each count"),
            switch_row("Invert mouse", controls.mouse.inverted),
            switch_row("Aiming down the sights", controls.aim_toggles, {}, "Hold", "Toggle"),
            grid_controls_row(controls),
            slider_row("Gamepad sensitivity", pad.sensitivity),
            switch_row("Invert gamepad", pad.inverted),
            slider_row("Left stick dead zone", pad.left_dead_zone, dead_zone),
            slider_row("Right stick dead zone", pad.right_dead_zone, dead_zone),
            slider_row("Gamepad aim assist", pad.aim_assist,
                       "Slows the stick over an enemy, and follows it a little. Never for the mouse"),
            slider_row("Rumble", pad.rumble)};
}

std::vector<Row> display_rows(DisplaySettings& display) {
    return {switch_row("Window mode", display.full_screen, {}, "Window", "Full screen"),
            switch_row("Vsync", display.vsync, "Waits for the display, so that the picture does not tear"),
            frame_cap_row(display.frame_cap), quality_row(display.quality),
            step_row("Render scale", display.render_scale,
                     "The 3D view's resolution. The interface stays sharp")};
}

std::vector<Row> view_rows(Viewing& viewing) {
    return {slider_row("Field of view", viewing.field_of_view,
                       "Across a 16:9 window. A wider window sees more", "°"),
            slider_row("Brightness", viewing.brightness,
                       "Set it so that you can just make out the stones of a dark wall"),
            slider_row("Head bob", viewing.bob,
                       "At 0 the view and the weapon do not bob, lean or stretch with speed"),
            slider_row("Screen shake", viewing.shake),
            slider_row("Flashes", viewing.flashes,
                       "At 0 nothing flashes or blinks. Arcs still show where damage comes from"),
            choice_row("Colour-blind palette", viewing.colours, colour_vision_names,
                       "Choose the pair of colours that you confuse")};
}

std::vector<Row> hud_rows(HudStyle& hud) {
    return {step_row("Interface scale", hud.scale, "It grows only as far as the menus still fit"),
            choice_row("Crosshair", hud.crosshair, crosshair_shape_names),
            choice_row("Crosshair colour", hud.crosshair_colour, crosshair_colour_names),
            switch_row("Show frame rate", hud.shows_fps),
            switch_row("Show timings", hud.shows_timings,
                       "How long frames and ticks take, on average and at worst"),
            switch_row("Hints", hud.shows_hints, "The first round of a run teaches the controls")};
}

void restore_defaults(Settings& settings, Section section) {
    switch (section) {
    case Section::controls:
        settings.controls = {.bindings = settings.controls.bindings};
        break;
    case Section::bindings:
        settings.controls.bindings = {};
        break;
    case Section::display:
        settings.display = {};
        break;
    case Section::view:
        settings.viewing = {};
        break;
    case Section::hud:
        settings.hud = {};
        break;
    default:
        settings.volumes = {};
    }
}

} // namespace

Row grid_controls_row(ControlSettings& controls) {
    return switch_row("Chase controls", controls.chase_on_grid,
                      "On the grid, forward steps a tile, and left and right turn 90°", "Free", "Grid");
}

void SettingsPage::show(const Canvas& canvas, const MenuInput& input) {
    const MenuInput for_menu = binding_ ? MenuInput{.is_from_pad = input.is_from_pad} : input;
    if (binding_) {
        await_binding(*binding_, input);
    }
    if (for_menu.section != 0) {
        section_ = stepped(section_, for_menu.section);
        menu_ = {};
    }
    Settings& settings = services_.profile.settings();
    const int action = menu_.row() - 1;
    if (for_menu.erase && section_ == Section::bindings && action >= 0 &&
        action < std::ssize(all_of<Action>)) {
        settings.controls.bindings.bind(all_of<Action>[action], all_of<Slot>[menu_.button()], "");
    }

    std::vector<Row> rows = section_rows();
    rows.insert(rows.begin(), tab_row(section_, section_names));
    rows.front().help = input.is_from_pad ? "The bumpers change section" : "Tab changes section";
    rows.push_back({.label = "Restore this section's defaults",
                    .choose = [&] { restore_defaults(settings, section_); }});

    // What these two change has to be seen to be judged.
    const bool shows_game = section_ == Section::display || section_ == Section::view;
    const Sheet sheet(canvas, "SETTINGS", {.veil = shows_game ? 0.66f : 1});
    menu_.run(canvas, for_menu,
              {.area = sheet.body(),
               .pitch = 36.5f,
               .control_width = section_ == Section::bindings ? 540.0f : 340.0f},
              rows);
    if (binding_) {
        const auto left =
            std::chrono::ceil<std::chrono::seconds>(binding_->deadline - std::chrono::steady_clock::now());
        sheet.footer(fmt::format("Press what you want for {}. Esc cancels, or wait {} s",
                                 action_specs[binding_->action].label, left.count()));
    } else {
        sheet.footer(menu_, rows);
    }
    if (section_ == Section::hud) {
        draw_crosshair(canvas, {sheet.body().centre().x, sheet.body().min.y - 42}, 4, settings.hud);
    }
    if (sheet.offer_back(for_menu)) {
        go(Back{});
    }
}

std::vector<Row> SettingsPage::section_rows() {
    Settings& settings = services_.profile.settings();
    switch (section_) {
    case Section::controls:
        return control_rows(settings.controls);
    case Section::bindings:
        return binding_rows();
    case Section::display:
        return display_rows(settings.display);
    case Section::view:
        return view_rows(settings.viewing);
    case Section::hud:
        return hud_rows(settings.hud);
    default:
        return {slider_row("Master volume", settings.volumes.master),
                slider_row("Effects", settings.volumes.effects), slider_row("Music", settings.volumes.music)};
    }
}

std::vector<Row> SettingsPage::binding_rows() {
    std::vector<Row> rows;
    for (const Action action : all_of<Action>) {
        Row& row = rows.emplace_back(Row{
            .label = std::string(action_specs[action].label),
            .help =
                "Two for the keyboard or mouse, and one for a gamepad. Delete, or X on a pad, clears one"});
        for (const Slot slot : all_of<Slot>) {
            const std::string& input = services_.profile.settings().controls.bindings.inputs[action][slot];
            const bool is_waiting = binding_ && binding_->action == action && binding_->slot == slot;
            const std::string bound = input.empty() ? "-" : services_.desktop.label_of(input);
            row.buttons.push_back(
                {is_waiting ? "Press..." : bound,
                 [=, this] { binding_ = {action, slot, std::chrono::steady_clock::now() + binding_time}; },
                 is_waiting});
        }
    }
    return rows;
}

void SettingsPage::await_binding(const Binding& binding, const MenuInput& input) {
    const bool is_escape = input.back && !input.is_from_pad && !input.pointer;
    if (!is_escape && !input.pressed.empty() && input.is_from_pad == (binding.slot == Slot::pad)) {
        Bindings& bindings = services_.profile.settings().controls.bindings;
        if (const auto loser = bindings.bind(binding.action, binding.slot, input.pressed)) {
            services_.notices.tell(fmt::format("{} no longer does {}",
                                               services_.desktop.label_of(input.pressed),
                                               action_specs[*loser].label));
        }
        binding_.reset();
    } else if (input.back || std::chrono::steady_clock::now() > binding.deadline) {
        binding_.reset();
    }
}

} // namespace shardmaze
