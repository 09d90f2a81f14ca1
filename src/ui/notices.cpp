#include "shardmaze/ui/notices.hpp"

namespace shardmaze {
namespace {

/// The rest wait their turn.
constexpr std::size_t max_shown = 3;

} // namespace

void Notices::tell(std::string words) {
    add({std::move(words), inks::accent, Seconds{3}});
}

void Notices::warn(std::string words) {
    add({std::move(words), inks::danger, Seconds{10}});
}

void Notices::add(Notice notice) {
    constexpr std::size_t max_bytes = 600;
    notice.words = printable(notice.words, max_bytes);
    std::erase_if(notices_, [&](const Notice& other) { return other.words == notice.words; });
    notices_.push_back(std::move(notice));
}

void Notices::update(Seconds elapsed) {
    for (std::size_t index = 0; index < std::min(notices_.size(), max_shown); ++index) {
        notices_[index].time_left -= elapsed;
    }
    std::erase_if(notices_, [](const Notice& notice) { return notice.time_left <= Seconds{}; });
}

void Notices::draw(const Canvas& canvas) const {
    constexpr Vec2 inset{16, 9};
    float top = 10;
    for (std::size_t index = 0; index < std::min(notices_.size(), max_shown); ++index) {
        const Notice& notice = notices_[index];
        const float width = std::min(canvas.text_width(Font::small, notice.words) + 2, 720.0f);
        const Vec2 corner{(canvas.size().x - width) / 2, top + inset.y};
        const Vec2 size{width, canvas.paragraph_height(width, notice.words)};
        canvas.plate({corner - inset, corner + size + inset}, faded(inks::panel, 0.94f), notice.ink);
        canvas.paragraph(corner, width, inks::text, notice.words);
        top += size.y + 2 * inset.y + 6;
    }
}

} // namespace shardmaze
