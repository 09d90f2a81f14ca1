#pragma once

#include "shardmaze/render/camera.hpp"
#include "shardmaze/scene/scene.hpp"
#include "shardmaze/ui/canvas.hpp"

#include <span>

namespace shardmaze {

/// Names over heads, and what a player who is down needs to know.
void draw_match_hud(const Canvas& canvas, const Scene& scene, const Camera& camera);

/// By seat, in milliseconds.
using Pings = std::array<std::optional<int>, GameSetup::max_seats>;

/// Once the match is over it names the winner, and `rematch_key` asks for the next.
void draw_scoreboard(const Canvas& canvas, const Scene& scene, const Pings& pings,
                     std::string_view rematch_key);

/// The best first.
std::vector<Contender> standings_of(const Scene& scene);
/// Such as "Flint shattered Mica with the Lance".
std::string obituary(const PlayerKilled& kill, const Scene& scene);
/// The viewer's own kills and deaths stand out, and others take the colour of the team that scored.
Ink obituary_ink(const PlayerKilled& kill, const Scene& scene);
/// "Someone" for a seat that is empty.
std::string name_in(const Scene& scene, PlayerId player);
Ink team_ink(Team team);
std::string_view team_name(Team team);

} // namespace shardmaze
