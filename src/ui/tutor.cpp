#include "shardmaze/ui/tutor.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

constexpr Ticks least_time{80};
constexpr Ticks most_time{6 * ticks_per_second};
constexpr Ticks pause_time{24};

struct Lesson {
    Action action;
    std::string_view words;
    bool (*is_tried)(const Command&, bool is_map_open);
};

constexpr auto lessons = std::to_array<Lesson>({
    {Action::forward, "Move",
     [](const Command& command, bool) { return command.forward != 0 || command.right != 0; }},
    {Action::fire, "Fire. Head shots score more", [](const Command& command, bool) { return command.fire; }},
    {Action::focus, "Hold to slow time", [](const Command& command, bool) { return command.focus; }},
    {Action::jump, "Jump. Hold it to hop and keep your speed",
     [](const Command& command, bool) { return command.jump; }},
    {Action::map, "Full map. Dead ends hold rewards",
     [](const Command&, bool is_map_open) { return is_map_open; }},
    {Action::build, "Wall off the corridor", [](const Command& command, bool) { return command.build; }},
    {Action::aim, "Aim down the sights", [](const Command& command, bool) { return command.aim; }},
});

} // namespace

void Tutor::notice(const Command& command, bool is_map_open, bool sees_enemy) {
    tried_.resize(lessons.size());
    for (std::size_t index = lesson_; index < lessons.size(); ++index) {
        tried_[index] = tried_[index] || lessons[index].is_tried(command, is_map_open);
    }
    // Firing cannot wait its turn.
    if (sees_enemy && lesson_ == 0 && shown_ >= least_time) {
        lesson_ = 1;
        shown_ = {};
    }
    ++shown_;
    // What the player has found alone needs no lesson.
    const bool is_known =
        lesson_ < lessons.size() && tried_[lesson_] && (shown_ <= Ticks{} || shown_ >= least_time);
    if (lesson_ < lessons.size() && (is_known || shown_ >= most_time)) {
        ++lesson_;
        shown_ = -pause_time;
    }
}

std::string Tutor::prompt(const Services& services, bool on_pad) const {
    if (lesson_ >= lessons.size() || shown_ <= Ticks{}) {
        return {};
    }
    const Action action = lessons[lesson_].action;
    return action == Action::forward ? services.movement_prompt(on_pad) : services.prompt(action, on_pad);
}

void Tutor::draw(const Canvas& canvas, const Services& services, bool on_pad) const {
    const std::string keys = prompt(services, on_pad);
    if (keys.empty()) {
        return;
    }
    const std::string_view words = lessons[lesson_].words;
    const Ink ink = tried_[lesson_] ? inks::accent : inks::gold;
    const float key_width = canvas.text_width(Font::small, keys) + 24;
    const float width = key_width + canvas.text_width(Font::small, words) + 28;
    const Vec2 left{(canvas.size().x - width) / 2, canvas.size().y / 2 + 96};
    canvas.plate({left - Vec2{0, 17}, left + Vec2{width, 17}}, faded(inks::panel, 0.72f), {});
    canvas.plate({left - Vec2{0, 17}, left + Vec2{key_width, 17}}, faded(ink, 0.18f), ink);
    canvas.text(left + Vec2{12, 0}, Font::small, ink, keys);
    canvas.text(left + Vec2{key_width + 12, 0}, Font::small, inks::text, words);
}

} // namespace shardmaze
