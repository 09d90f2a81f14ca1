#pragma once

#include "shardmaze/render/quality.hpp"
#include "shardmaze/scene/scene.hpp"
#include "shardmaze/ui/menu.hpp"

namespace shardmaze {

/// What the player can ask for from a menu.
enum class Request : std::uint8_t { resume, retry, new_run, daily_run, quit };

/// What the menus change in place.
struct Preferences {
    /// For the next new run.
    Mode mode = Mode::rounds;
    Difficulty difficulty = Difficulty::normal;
    Graphics graphics;
};

// Each of these draws a screen, and returns what was chosen on it in this frame.

std::optional<Request> pause_screen(const Canvas& canvas, const Scene& scene, const MenuInput& input,
                                    Selection& selection, Preferences& preferences);
/// The run's summary, with its seed.
std::optional<Request> game_over_screen(const Canvas& canvas, const Scene& scene, const MenuInput& input,
                                        Selection& selection, Preferences& preferences);
std::optional<Upgrade> upgrade_screen(const Canvas& canvas, const Scene& scene, const MenuInput& input,
                                      Selection& selection);

} // namespace shardmaze
