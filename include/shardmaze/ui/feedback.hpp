#pragma once

#include "shardmaze/render/camera.hpp"
#include "shardmaze/scene/scene.hpp"
#include "shardmaze/ui/ticker.hpp"

namespace shardmaze {

/// The interface's answers to events: hit markers, score pop-ups, where damage came from, tinted edges,
/// banners and messages.
class Feedback {
public:
    /// Call for each tick, with the scenes on either side of it.
    void notice(const Events& events, const Scene& before, const Scene& scene);

    void update(Seconds elapsed);
    /// The tint goes under the rest of the interface.
    void draw_tint(const Canvas& canvas, const Scene& scene, float flash_strength) const;
    void draw(const Canvas& canvas, const Scene& scene, const Camera& camera, bool is_map_open) const;

    /// It shows for a player who is down too.
    void draw_match_news(const Canvas& canvas) const;

private:
    struct Caption {
        std::string words;
        Ink ink{};
        float seconds_left = 0;
    };
    struct PopUp {
        int score = 0;
        bool head_shot = false;
        Vec3 position{};
        float seconds_left = 0;
    };
    struct Wound {
        Vec3 source{};
        float seconds_left = 0;
    };
    struct Marker {
        Ink ink{};
        float size = 0;
        float seconds_left = 0;
    };

    void announce(News news, const Scene& scene);
    void add_pop_up(int score, HitZone zone, Vec3 position);
    void notice_match(const Events& events, const Scene& before, const Scene& after);
    void say(std::string words, Ink ink);

    Marker marker_;
    Caption banner_;
    std::string subtitle_;
    Ticker messages_{3, Seconds{3.4f}};
    /// Who has come, gone and fallen.
    Ticker match_news_{5, Seconds{6}};
    std::vector<PopUp> pop_ups_;
    std::vector<Wound> wounds_;
    float pain_ = 0;
};

} // namespace shardmaze
