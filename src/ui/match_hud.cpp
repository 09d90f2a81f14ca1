#include "shardmaze/ui/match_hud.hpp"

#include "shardmaze/sim/forts.hpp"
#include "shardmaze/ui/hud.hpp"
#include "shardmaze/ui/mode_words.hpp"
#include "shardmaze/world/raycast.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

constexpr float board_width = 640;
constexpr float line_height = 30;

/// It moves up clear of those in `names`, and joins them.
void draw_name(const Canvas& canvas, const Scene& scene, const Camera& camera, const PlayerPose& pose,
               std::vector<Vec2>& names) {
    const Vec3 head = pose.feet + up * (pose.is_down ? 0.7f : 1.65f);
    // A name must not give an opponent away.
    const bool is_hidden = pose.is_opponent && (glm::distance(head, camera.position) > 32 ||
                                                !has_line_of_sight(*scene.world, camera.position, head));
    // Nor should it hang over a teammate who is too close to be drawn.
    const bool is_too_close = !pose.is_down && glm::distance(head, camera.position) < 1.5f;
    const auto place = is_hidden || is_too_close ? std::nullopt : camera.project(head + up * 0.18f);
    if (!place) {
        return;
    }
    Vec2 position = *place * canvas.size() - Vec2{0, 14};
    while (std::ranges::any_of(names, [&](Vec2 other) {
        return glm::all(glm::lessThan(glm::abs(other - position), Vec2{70, 17}));
    })) {
        position.y -= 6;
    }
    names.push_back(position);
    canvas.text(position, Font::small, ink_of(player_colour(scene.setup, pose) + 0.15f),
                name_in(scene, pose.player), Align::centre);
    if (pose.is_down) {
        canvas.text(position - Vec2{0, 36}, Font::small, inks::gold, "STAND CLOSE TO REVIVE", Align::centre);
        canvas.meter({position - Vec2{50, 22}, position + Vec2{50, -15}}, 5, pose.revival, inks::gold);
    }
}

void draw_down(const Canvas& canvas, const Scene& scene) {
    const bool respawns = mode_rules[scene.setup.mode].is_versus;
    const Vec2 middle = canvas.size() / 2.0f - Vec2{0, 60};
    canvas.plate({middle - Vec2{210, 38}, middle + Vec2{210, 84}}, faded(inks::panel, 0.75f), {});
    canvas.text(middle, Font::large, inks::danger, respawns ? "SHATTERED" : "YOU ARE DOWN", Align::centre);
    canvas.text(middle + Vec2{0, 40}, Font::small, inks::text,
                respawns ? "Back in a moment" : "A teammate who stands by you gets you up", Align::centre);
    canvas.meter({middle + Vec2{-110, 60}, middle + Vec2{110, 68}}, 10, scene.status.comeback_share,
                 inks::gold);
}

std::string verdict_of(const Scene& scene, const std::vector<Contender>& standings) {
    if (!mode_rules[scene.setup.mode].is_versus || standings.empty()) {
        return fmt::format("All down in {} {}", lower_case(words_for(scene.setup.mode).round), scene.round);
    }
    if (scene.setup.has_teams) {
        const int lead = scene.team_kills[Team::south] - scene.team_kills[Team::north];
        return lead == 0 ? "A draw" : fmt::format("{} wins", team_name(lead > 0 ? Team::south : Team::north));
    }
    return standings.front().name + " wins";
}

} // namespace

Ink team_ink(Team team) {
    return ink_of(team_colours[team] + 0.08f);
}

std::string_view team_name(Team team) {
    return team == Team::south ? "South" : "North";
}

std::string name_in(const Scene& scene, PlayerId player) {
    const auto found = std::ranges::find(scene.contenders, player, &Contender::player);
    return found == scene.contenders.end() ? "Someone" : found->name;
}

std::vector<Contender> standings_of(const Scene& scene) {
    std::vector<Contender> standings = scene.contenders;
    const bool is_versus = mode_rules[scene.setup.mode].is_versus;
    std::ranges::stable_sort(standings, std::greater{}, [&](const Contender& contender) {
        const bool has_teams = scene.setup.has_teams;
        return std::tuple(has_teams ? scene.team_kills[contender.team] : 0,
                          has_teams && contender.team == Team::south, is_versus ? contender.kills : 0,
                          contender.score);
    });
    return standings;
}

std::string obituary(const PlayerKilled& kill, const Scene& scene) {
    const std::string victim = name_in(scene, kill.player);
    if (!kill.killer) {
        return victim + (mode_rules[scene.setup.mode].is_versus ? " went to pieces" : " is down");
    }
    return fmt::format("{} {} {}{}", name_in(scene, *kill.killer),
                       kill.zone == HitZone::head ? "beheaded" : "shattered", victim,
                       kill.weapon ? fmt::format(" with the {}", weapon_specs[*kill.weapon].name) : "");
}

Ink obituary_ink(const PlayerKilled& kill, const Scene& scene) {
    if (kill.player == scene.viewer.player || kill.killer == scene.viewer.player) {
        return kill.player == scene.viewer.player ? inks::danger : inks::gold;
    }
    const auto killer =
        std::ranges::find(scene.contenders, kill.killer.value_or(kill.player), &Contender::player);
    return scene.setup.has_teams && killer != scene.contenders.end() ? team_ink(killer->team) : inks::text;
}

void draw_match_hud(const Canvas& canvas, const Scene& scene, const Camera& camera) {
    std::vector<Vec2> names;
    for (const PlayerPose& pose : scene.players) {
        draw_name(canvas, scene, camera, pose, names);
    }
    const bool is_seated = std::ranges::find(scene.contenders, scene.viewer.player, &Contender::player) !=
                           scene.contenders.end();
    if (!scene.viewer.alive && is_seated && scene.phase == Phase::fighting) {
        draw_down(canvas, scene);
    }
}

void draw_scoreboard(const Canvas& canvas, const Scene& scene, const Pings& pings,
                     std::string_view rematch_key) {
    const std::vector<Contender> standings = standings_of(scene);
    const bool is_over = scene.phase == Phase::over;
    const Vec2 size{board_width, 150 + line_height * static_cast<float>(standings.size())};
    const Vec2 corner = (canvas.size() - size) / 2.0f;
    canvas.plate({corner, corner + size}, faded(inks::panel, 0.88f),
                 faded(is_over ? inks::gold : inks::accent, 0.5f));
    const std::string heading =
        is_over ? verdict_of(scene, standings) : capitalised(mode_names[scene.setup.mode]);
    canvas.text(corner + Vec2{28, 36}, Font::medium, is_over ? inks::gold : inks::accent, heading);
    if (const auto own = std::ranges::find(standings, scene.viewer.player, &Contender::player);
        is_over && own != standings.end()) {
        canvas.text(corner + Vec2{board_width - 28, 38}, Font::small, inks::text,
                    fmt::format("You are number {} of {}", own - standings.begin() + 1, standings.size()),
                    Align::right);
    }

    float y = 80;
    const auto draw_line = [&](std::string_view name, const std::array<std::string, 4>& figures, Ink ink) {
        canvas.text(corner + Vec2{28, y}, Font::small, ink, canvas.shortened(Font::small, name, 270));
        for (std::size_t column = 0; column < figures.size(); ++column) {
            canvas.text(corner + Vec2{360 + 84 * static_cast<float>(column), y}, Font::small, ink,
                        figures[column], Align::right);
        }
        y += line_height;
    };
    draw_line("", {"KILLS", "DEATHS", "SCORE", "PING"}, inks::label);
    for (const Contender& contender : standings) {
        const auto& ping = pings[static_cast<std::size_t>(contender.player)];
        if (contender.player == scene.viewer.player) {
            canvas.plate({corner + Vec2{16, y - 13}, corner + Vec2{board_width - 16, y + 13}},
                         faded(inks::text, 0.12f), {});
        }
        const std::string link = ping ? std::to_string(*ping) : "";
        draw_line(contender.name + (contender.wants_rematch ? "   (ready)" : ""),
                  {std::to_string(contender.kills), std::to_string(contender.deaths),
                   group_digits(contender.score), contender.is_bot ? "bot" : link},
                  scene.setup.has_teams ? team_ink(contender.team) : inks::text);
    }
    const auto wait = std::chrono::ceil<std::chrono::seconds>(results_time - scene.phase_time);
    const std::string goal =
        mode_rules[scene.setup.mode].is_versus
            ? fmt::format("The first {} to {} kills wins", scene.setup.has_teams ? "team" : "player",
                          scene.setup.kill_limit)
            : "Stand by a teammate who is down to revive them";
    canvas.text(
        corner + Vec2{board_width / 2, size.y - 28}, Font::small, inks::label,
        is_over ? fmt::format("Rematch in {} s, or when everyone has pressed {}", wait.count(), rematch_key)
                : goal,
        Align::centre);
}

} // namespace shardmaze
