#include "shardmaze/ui/hud.hpp"

#include "shardmaze/sim/forts.hpp"
#include "shardmaze/ui/match_hud.hpp"
#include "shardmaze/ui/mode_words.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

constexpr float margin = 34;
constexpr Ink backing{Vec3(inks::panel), 0.8f};

void draw_race(const Canvas& canvas, const Scene& scene) {
    Vec2 place{margin, 104};
    if (scene.setup.has_teams) {
        const auto own = std::ranges::find(scene.contenders, scene.viewer.player, &Contender::player);
        const Team ours = own == scene.contenders.end() ? Team::south : own->team;
        const Team theirs = ours == Team::south ? Team::north : Team::south;
        place.x += 12 + canvas.text(place, Font::small, team_ink(ours),
                                    fmt::format("US {}", scene.team_kills[ours]));
        place.x += 12 + canvas.text(place, Font::small, team_ink(theirs),
                                    fmt::format("THEM {}", scene.team_kills[theirs]));
        canvas.text(place, Font::small, inks::label, fmt::format("OF {}", scene.setup.kill_limit));
        return;
    }
    const std::vector<Contender> standings = standings_of(scene);
    const auto rank =
        std::ranges::find(standings, scene.viewer.player, &Contender::player) - standings.begin() + 1;
    canvas.text(place, Font::small, rank == 1 ? inks::gold : inks::text,
                fmt::format("{} OF {} KILLS   #{}", scene.status.tally.kills, scene.setup.kill_limit, rank));
}

void draw_score(const Canvas& canvas, const Scene& scene) {
    const Status& status = scene.status;
    const std::string heading = words_for(scene.setup.mode).heading(scene);
    const float solid =
        margin + std::max(130.0f, canvas.text_width(Font::large, group_digits(status.tally.score)) + 30);
    canvas.fill({{0, 22}, {solid, 120}}, faded(backing, 0.8f));
    canvas.fade_across({{solid, 22}, {solid + 60, 120}}, faded(backing, 0.8f), faded(backing, 0));
    canvas.text({margin, 38}, Font::small, inks::label, heading);
    const float right =
        margin + 14 + canvas.text({margin, 70}, Font::large, inks::text, group_digits(status.tally.score));
    if (status.multiplier > 1) {
        const float width =
            canvas.text({right, 70}, Font::medium, inks::gold, fmt::format("×{}", status.multiplier));
        canvas.fill({{right, 85}, {right + width * status.streak_share, 88}}, inks::gold);
    }
    if (mode_rules[scene.setup.mode].is_versus) {
        draw_race(canvas, scene);
    } else if (scene.is_armed() && status.enemies_left > 0) {
        canvas.text({margin, 104}, Font::small, inks::danger,
                    fmt::format("{} {}{}", status.enemies_left,
                                status.enemies_left == 1 ? "ENEMY" : "ENEMIES",
                                mode_rules[scene.setup.mode].has_rounds() ? " LEFT" : ""));
    }
}

void draw_health(const Canvas& canvas, const Status& status) {
    const float y = canvas.size().y - 56;
    canvas.plate({{margin - 12, y - 28}, {margin + 316, y + 28}}, backing, {});
    const Ink ink = health_ink(status.health);
    canvas.text({margin + 76, y}, Font::large, status.is_badly_hurt() ? ink : inks::text,
                std::to_string(status.health), Align::right);
    canvas.meter({{margin + 86, y - 14}, {margin + 296, y + 2}}, 10,
                 static_cast<float>(status.health) / Player::max_health, ink);
    canvas.meter({{margin + 84, y + 8}, {margin + 294, y + 14}}, 10,
                 static_cast<float>(status.armour) / Player::max_armour,
                 ink_of(pickup_colours[PickupKind::armour]));
}

void draw_power_ups(const Canvas& canvas, const Status& status) {
    float y = canvas.size().y - 108;
    for (const PowerUp power_up : all_of<PowerUp>) {
        if (status.has(power_up)) {
            const float seconds = in_seconds(status.power_ups[power_up]);
            const Ink ink = ink_of(pickup_colours[pickup_for(power_up)] + 0.06f);
            canvas.plate({{margin - 12, y - 12}, {margin + 236, y + 18}}, backing, {});
            canvas.text({margin, y}, Font::small, ink, upper_case(pickup_specs[pickup_for(power_up)].name));
            canvas.text({margin + 222, y}, Font::small, inks::text, fmt::format("{:.1f}", seconds),
                        Align::right);
            canvas.meter({{margin, y + 10}, {margin + 220, y + 14}}, 1,
                         seconds / in_seconds(power_up_durations[power_up]), ink);
            y -= 34;
        }
    }
}

void draw_weapons(const Canvas& canvas, const Status& status) {
    const Vec2 anchor = canvas.size() - Vec2{margin, 56};
    const int ammo = status.guns[status.weapon].ammo;
    canvas.plate({anchor - Vec2{206, 28}, anchor + Vec2{12, 28}}, backing, {});
    if (status.has(PowerUp::free_ammo)) {
        canvas.text(anchor, Font::medium, inks::gold, "FREE", Align::right);
    } else {
        canvas.text(anchor, Font::large, ammo == 0 ? inks::danger : inks::text, std::to_string(ammo),
                    Align::right);
    }
    canvas.text(anchor - Vec2{192, 12}, Font::small, ink_of(weapon_colours[status.weapon] + 0.1f),
                upper_case(weapon_specs[status.weapon].name));
    for (const Weapon weapon : all_of<Weapon>) {
        const Gun& gun = status.guns[weapon];
        const Vec2 slot = anchor + Vec2{-192 + 24 * static_cast<float>(weapon), 8};
        const Ink number =
            weapon == status.weapon ? inks::text : faded(inks::label, gun.owned ? 0.85f : 0.22f);
        canvas.text(slot + Vec2{10, 0}, Font::small, number, std::to_string(static_cast<int>(weapon) + 1),
                    Align::centre);
        if (gun.owned) {
            const float share =
                static_cast<float>(gun.ammo) / static_cast<float>(weapon_specs[weapon].capacity);
            canvas.meter({slot + Vec2{0, 10}, slot + Vec2{19, 14}}, 1, share, ink_of(weapon_colours[weapon]));
        }
    }
    canvas.plate({anchor - Vec2{112, 60}, anchor + Vec2{12, -34}}, backing, {});
    const Ink bricks = faded(ink_of(pickup_colours[PickupKind::bricks]), status.bricks > 0 ? 1 : 0.45f);
    canvas.text(anchor - Vec2{0, 47}, Font::small, bricks, fmt::format("BRICKS  {}", status.bricks),
                Align::right);
}

void draw_chase(const Canvas& canvas, const Status& status) {
    const Vec2 middle{canvas.size().x / 2, canvas.size().y - 52};
    canvas.plate({middle - Vec2{130, 30}, middle + Vec2{130, 30}}, backing, {});
    canvas.text(middle + Vec2{-6, 0}, Font::large, inks::gold, std::to_string(status.coins_left),
                Align::right);
    canvas.text(middle + Vec2{6, 4}, Font::small, inks::label,
                status.coins_left == 1 ? "COIN LEFT" : "COINS LEFT");
    if (status.capsule_share > 0) {
        canvas.text(middle - Vec2{0, 62}, Font::small, inks::text, "HUNT THEM", Align::centre);
        canvas.meter({middle - Vec2{130, 48}, middle + Vec2{126, -38}}, 10, status.capsule_share,
                     inks::accent);
    }
}

void draw_meters(const Canvas& canvas, const Scene& scene) {
    const Status& status = scene.status;
    Vec2 middle{canvas.size().x / 2, canvas.size().y - 38};
    const auto draw = [&](std::string_view name, float share, Ink ink) {
        canvas.plate({middle - Vec2{118, 12}, middle + Vec2{118, 12}}, backing, {});
        canvas.text(middle - Vec2{106, 0}, Font::small, ink, name);
        canvas.meter({middle - Vec2{44, 4}, middle + Vec2{104, 4}}, 8, share, ink);
        middle.y -= 29;
    };
    if (!mode_rules[scene.setup.mode].is_versus) {
        draw("FOCUS", status.focus_share, scene.in_focus ? inks::text : inks::focus);
    }
    if (status.fuel_share) {
        draw("FUEL", *status.fuel_share, ink_of(pickup_colours[PickupKind::fuel]));
    }
    if (status.boss_share) {
        const Vec2 top{canvas.size().x / 2, 36};
        canvas.text(top, Font::small, inks::danger, upper_case(enemy_specs[EnemyKind::minotaur].name),
                    Align::centre);
        canvas.meter({top + Vec2{-190, 14}, top + Vec2{190, 24}}, 12, *status.boss_share, inks::danger);
    }
}

/// Says what the full map's colours are.
void draw_legend(const Canvas& canvas, Vec2 corner) {
    constexpr std::array kinds{PickupKind::health, PickupKind::armour,    PickupKind::bricks,
                               PickupKind::shield, PickupKind::free_ammo, PickupKind::fast_shooting,
                               PickupKind::phase};
    canvas.plate({corner, corner + Vec2{162, 24 * kinds.size() + 40}}, backing, {});
    canvas.text(corner += Vec2{10, 20}, Font::small, inks::danger, "Enemy");
    for (const PickupKind kind : kinds) {
        canvas.text(corner += Vec2{0, 24}, Font::small, ink_of(pickup_colours[kind] + 0.08f),
                    pickup_specs[kind].name);
    }
}

} // namespace

void draw_crosshair(const Canvas& canvas, Vec2 centre, float gap, const HudStyle& style) {
    constexpr auto colours =
        table_of<CrosshairColour, Ink>({inks::text, {0.3f, 1, 0.35f, 1}, inks::accent, inks::gold});
    if (style.crosshair == CrosshairShape::none) {
        return;
    }
    for (const auto& [width, ink] :
         {std::pair{4.6f, faded(inks::panel, 0.85f)}, {2.2f, colours[style.crosshair_colour]}}) {
        const float dot = width / 2 + (style.crosshair == CrosshairShape::dot ? 1.2f : 0.5f);
        canvas.fill({centre - dot, centre + dot}, ink);
        if (style.crosshair == CrosshairShape::ring) {
            canvas.arc(centre, gap + 6, 0, 2 * pi, width, ink);
        } else if (style.crosshair == CrosshairShape::cross) {
            for (const Point way : compass) {
                canvas.line(centre + Vec2(way) * (gap + 4), centre + Vec2(way) * (gap + 13), width, ink);
            }
        }
    }
}

Ink health_ink(int health) {
    if (health <= Status::low_health) {
        return {1, 0.25f, 0.28f, 1};
    }
    return health <= 60 ? Ink{1, 0.84f, 0.25f, 1} : Ink{0.36f, 0.94f, 0.58f, 1};
}

Ink ink_of(Colour colour) {
    return {to_display(colour), 1};
}

void draw_timings(const Canvas& canvas, Timing frame, Timing tick) {
    canvas.plate({{margin - 12, 132}, {margin + 236, 186}}, backing, {});
    float y = 148;
    for (const auto& [name, timing] : {std::pair{"FRAME", frame}, {"TICK", tick}}) {
        canvas.text({margin, y}, Font::small, inks::label, name);
        canvas.text(
            {margin + 224, y}, Font::small, inks::text,
            fmt::format("{:.2f} ms, max {:.1f}", 1000 * timing.mean.count(), 1000 * timing.longest.count()),
            Align::right);
        y += 22;
    }
}

MapFrame map_frame(const Canvas& canvas, const Scene& scene, bool full) {
    // Chase is played by the map.
    const float corner_side = scene.is_armed() ? 176 : 250;
    const float side = full ? 540 : corner_side;
    const Vec2 corner =
        full ? (canvas.size() - side) / 2.0f - Vec2{0, 14} : Vec2{canvas.size().x - margin + 8 - side, 24};
    return {Point(corner * canvas.scale()), static_cast<int>(side * canvas.scale()), full, canvas.scale()};
}

void draw_hud(const Canvas& canvas, const Scene& scene, const Camera& camera, const MapFrame& map,
              const HudStyle& style, int fps) {
    const Rect border{Vec2(map.corner) / canvas.scale() - 4.0f,
                      Vec2(map.corner + map.side) / canvas.scale() + 4.0f};
    canvas.plate(border, {}, faded(inks::label, 0.4f));
    if (map.full && scene.is_armed()) {
        draw_legend(canvas, border.min + Vec2{-168, 70});
    }
    draw_score(canvas, scene);
    if (scene.is_armed()) {
        draw_health(canvas, scene.status);
        draw_power_ups(canvas, scene.status);
        draw_weapons(canvas, scene.status);
        draw_meters(canvas, scene);
    } else {
        draw_chase(canvas, scene.status);
    }
    if (style.shows_fps && fps > 0) {
        canvas.text(canvas.size() - Vec2{margin - 10, 14}, Font::small, faded(inks::label, 0.75f),
                    fmt::format("{} FPS", fps), Align::right);
    }
    if (!map.full && scene.is_armed()) {
        const Vec2 centre = canvas.size() / 2.0f;
        draw_crosshair(canvas, centre,
                       std::tan(scene.status.spread_degrees * pi / 180) / camera.half_height * centre.y,
                       style);
    }
}

} // namespace shardmaze
