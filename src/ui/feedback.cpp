#include "shardmaze/ui/feedback.hpp"

#include "shardmaze/core/overloaded.hpp"
#include "shardmaze/ui/hud.hpp"
#include "shardmaze/ui/match_hud.hpp"
#include "shardmaze/ui/mode_words.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

constexpr float marker_seconds = 0.22f;
constexpr float pop_up_seconds = 1;
constexpr float wound_seconds = 1.3f;
constexpr float banner_seconds = 2.2f;

void run_down(auto& items, float dt) {
    for (auto& item : items) {
        item.seconds_left -= dt;
    }
    std::erase_if(items, [](const auto& item) { return item.seconds_left <= 0; });
}

/// Only the sides: tinting the whole screen would hide the fight and cost a software renderer dearly.
void tint_edges(const Canvas& canvas, Ink ink, float share = 0.09f) {
    const Vec2 size = canvas.size();
    const float depth = size.x * share;
    canvas.fade_across({{0, 0}, {depth, size.y}}, ink, faded(ink, 0));
    canvas.fade_across({{size.x - depth, 0}, size}, faded(ink, 0), ink);
}

} // namespace

void Feedback::notice_match(const Events& events, const Scene& before, const Scene& after) {
    const PlayerId me = after.viewer.player;
    dispatch(events, Overloaded{[&](const PlayerHurt& hurt) {
                                    if (hurt.attacker == me) {
                                        marker_ = {hurt.zone == HitZone::head ? inks::gold : inks::text, 8,
                                                   marker_seconds};
                                    }
                                },
                                [&](const PlayerKilled& kill) {
                                    match_news_.add(obituary(kill, after), obituary_ink(kill, after));
                                    if (kill.killer == me) {
                                        marker_ = {inks::danger, 14, marker_seconds * 1.4f};
                                        add_pop_up(kill.score, kill.zone, kill.position);
                                    }
                                },
                                [&](const PlayerActed& act) {
                                    if (act.deed == Deed::joined && after.tick > Ticks{1}) {
                                        match_news_.add(name_in(after, act.player) + " joined", inks::accent);
                                    } else if (act.deed == Deed::left) {
                                        match_news_.add(name_in(before, act.player) + " left", inks::label);
                                    } else if (act.deed == Deed::revived) {
                                        match_news_.add(name_in(after, act.player) + " is back up",
                                                        inks::accent);
                                    }
                                }});
}

void Feedback::draw_match_news(const Canvas& canvas) const {
    match_news_.draw(canvas, {canvas.size().x - 38, 232}, 26, Align::right);
}

void Feedback::notice(const Events& events, const Scene& before, const Scene& scene) {
    notice_match(events, before, scene);
    const PlayerId me = scene.viewer.player;
    dispatch(events, Overloaded{[&](const EnemyHit& hit) {
                                    const Ink landed = hit.zone == HitZone::head ? inks::gold : inks::text;
                                    if (hit.attacker == me) {
                                        marker_ = {hit.glanced ? faded(inks::label, 0.6f) : landed,
                                                   hit.glanced ? 4.0f : 8.0f, marker_seconds};
                                    }
                                },
                                [&](const EnemyKilled& kill) {
                                    if (kill.attacker == me) {
                                        marker_ = {inks::danger, 14, marker_seconds * 1.4f};
                                        add_pop_up(kill.score, kill.zone, kill.position);
                                    }
                                },
                                [&](const PlayerHurt& hurt) {
                                    if (hurt.player == me) {
                                        wounds_.push_back({hurt.source, wound_seconds});
                                        pain_ =
                                            saturate(pain_ + 0.35f + static_cast<float>(hurt.damage) / 40);
                                    }
                                },
                                [&](const PickupTaken& taken) {
                                    if (taken.player == me && scene.is_armed()) {
                                        say(upper_case(pickup_specs[taken.kind].name),
                                            ink_of(pickup_colours[taken.kind] + 0.12f));
                                    }
                                },
                                [&](const PlayerActed& act) {
                                    if (act.player == me && act.deed == Deed::drew_flare) {
                                        say("THE ECLIPSE SEES YOU. MOVE", inks::danger);
                                    } else if (act.player == me && act.deed == Deed::made_last_stand) {
                                        say("LAST STAND", inks::gold);
                                    }
                                },
                                [&](const GhostChangedMood& change) {
                                    if (change.score > 0) {
                                        // It is eaten at arm's length, so its score shows a little way ahead.
                                        const Vec3 ahead =
                                            scene.viewer.eye + scene.viewer.view.level_forward() * 9.0f - up;
                                        pop_ups_.push_back({change.score, false, ahead, pop_up_seconds});
                                    }
                                },
                                [&](News news) { announce(news, scene); }});
}

void Feedback::announce(News news, const Scene& scene) {
    const bool has_rounds = mode_rules[scene.setup.mode].has_rounds();
    const ModeWords& words = words_for(scene.setup.mode);
    const std::string round = fmt::format("{} {}", upper_case(words.round), scene.round);
    if (news == News::round_started) {
        *this = {};
        banner_ = {has_rounds ? round : upper_case(mode_names[scene.setup.mode]), inks::text, banner_seconds};
        subtitle_ = words.goal(scene);
    } else if (news == News::round_cleared) {
        messages_.clear();
        banner_ = {"ROUND CLEARED", inks::gold, 1.8f};
        subtitle_ = clock_text(in_seconds(scene.round_time));
    } else if (news == News::boss_arrived) {
        banner_ = {"THE MINOTAUR", inks::danger, banner_seconds * 1.5f};
        subtitle_ = "Dodge its charge, then strike while it is stunned";
    } else if (news == News::wave_arrived) {
        say(has_rounds ? "MORE ARE COMING" : round, inks::danger);
    }
}

void Feedback::add_pop_up(int score, HitZone zone, Vec3 position) {
    // Kills that come together share one number, which would otherwise be a smear.
    for (PopUp& recent : pop_ups_) {
        if (recent.seconds_left > pop_up_seconds * 0.6f && glm::distance(recent.position, position) < 3.5f) {
            recent.score += score;
            return;
        }
    }
    pop_ups_.push_back({score, zone == HitZone::head, position, pop_up_seconds});
}

void Feedback::say(std::string words, Ink ink) {
    messages_.add(std::move(words), ink);
}

void Feedback::update(Seconds elapsed) {
    const float dt = elapsed.count();
    marker_.seconds_left = std::max(marker_.seconds_left - dt, 0.0f);
    banner_.seconds_left = std::max(banner_.seconds_left - dt, 0.0f);
    pain_ = std::max(pain_ - 1.8f * dt, 0.0f);
    messages_.update(elapsed);
    match_news_.update(elapsed);
    run_down(pop_ups_, dt);
    run_down(wounds_, dt);
}

void Feedback::draw_tint(const Canvas& canvas, const Scene& scene, float flash_strength) const {
    const float pain = std::max(pain_ * flash_strength, scene.status.is_badly_hurt() ? 0.4f : 0);
    if (pain > 0) {
        tint_edges(canvas, {0.85f, 0.02f, 0.1f, 0.6f * pain});
    } else if (scene.in_focus) {
        tint_edges(canvas, {0.16f, 0.06f, 0.36f, 0.8f}, 0.06f);
    } else if (scene.status.has(PowerUp::shield)) {
        tint_edges(canvas, {1, 0.93f, 0.65f, 0.75f}, 0.022f);
    }
}

void Feedback::draw(const Canvas& canvas, const Scene& scene, const Camera& camera, bool is_map_open) const {
    const Vec2 centre = canvas.size() / 2.0f;
    if (marker_.seconds_left > 0) {
        const float life = saturate(marker_.seconds_left / marker_seconds);
        for (const Vec2 way : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
            const Vec2 inner = centre + way * (12 - 5 * life);
            canvas.line(inner, inner + way * (marker_.size * 0.7f), 2.5f, faded(marker_.ink, 2 * life));
        }
    }
    for (const Wound& wound : wounds_) {
        const float bearing =
            (View::along(wound.source - scene.viewer.eye).yaw - scene.viewer.view.yaw).radians();
        const Ink ink = faded(inks::danger, 1.5f * wound.seconds_left / wound_seconds);
        const float radius = is_map_open ? 320 : 130;
        canvas.arc(centre, radius, bearing - 0.36f, bearing + 0.36f, 4, ink);
        canvas.arc(centre, radius + 8, bearing - 0.13f, bearing + 0.13f, 7, ink);
    }

    messages_.draw(canvas, {centre.x, canvas.size().y - (is_map_open ? 86.0f : 128.0f)}, -26, Align::centre);
    if (is_map_open) {
        return; // Only what warns of harm is worth hiding the map for.
    }
    for (const PopUp& pop_up : pop_ups_) {
        if (const auto place = camera.project(pop_up.position + up * 0.9f)) {
            const float age = 1 - pop_up.seconds_left / pop_up_seconds;
            const Vec2 position = *place * canvas.size() - Vec2{0, 22 + 44 * std::sqrt(age)};
            const Ink ink = faded(inks::gold, 3 * (1 - age));
            canvas.text(position, Font::medium, ink, fmt::format("+{}", group_digits(pop_up.score)),
                        Align::centre);
            if (pop_up.head_shot) {
                canvas.text(position - Vec2{0, 21}, Font::small, faded(inks::text, ink.a), "HEAD SHOT",
                            Align::centre);
            }
        }
    }
    if (banner_.seconds_left > 0) {
        const float opacity = banner_.seconds_left * 2.5f;
        canvas.text({centre.x, centre.y - 118}, Font::large, faded(banner_.ink, opacity), banner_.words,
                    Align::centre);
        canvas.text({centre.x, centre.y - 80}, Font::small, faded(inks::text, opacity), subtitle_,
                    Align::centre);
    }
}

} // namespace shardmaze
