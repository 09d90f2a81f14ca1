#include "shardmaze/ui/ticker.hpp"

namespace shardmaze {

void Ticker::add(std::string words, Ink ink) {
    if (lines_.size() == max_lines_) {
        lines_.erase(lines_.begin());
    }
    lines_.push_back({std::move(words), ink});
}

void Ticker::update(Seconds elapsed) {
    for (Line& line : lines_) {
        line.age += elapsed;
    }
}

void Ticker::draw(const Canvas& canvas, Vec2 anchor, float step, Align align, bool recalls) const {
    for (auto line = lines_.rbegin(); line != lines_.rend() && (recalls || line->age < lifetime_);
         ++line, anchor.y += step) {
        const float opacity = recalls ? 1 : 2.5f * (lifetime_ - line->age).count();
        const std::string words = canvas.shortened(Font::small, line->words, canvas.size().x - 80);
        const float width = canvas.text_width(Font::small, words);
        const Vec2 left = anchor - Vec2{width * static_cast<float>(align) / 2, 0};
        canvas.plate({left - Vec2{12, 12}, left + Vec2{width + 12, 12}},
                     faded(inks::panel, 0.58f * saturate(opacity)), {});
        canvas.text(left, Font::small, faded(line->ink, opacity), words);
    }
}

} // namespace shardmaze
