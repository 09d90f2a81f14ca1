#include "shardmaze/ui/sheet.hpp"

namespace shardmaze {
namespace {

Rect sheet_box(const Canvas& canvas, const Sheet::Style& style) {
    const Vec2 size{style.width, style.body_height + 144};
    return {(canvas.size() - size) / 2.0f, (canvas.size() + size) / 2.0f};
}

} // namespace

Sheet::Sheet(const Canvas& canvas, std::string_view title, const Style& style)
    : canvas_(canvas), box_(sheet_box(canvas, style)) {
    const Ink ink = style.ink;
    const float veil = style.veil;
    if (veil == 1) {
        canvas.fill({{}, canvas.size()}, faded(inks::panel, 0.45f));
    }
    canvas.plate(box_, faded(inks::panel, 0.93f * veil), faded(ink, 0.45f));
    canvas.text(box_.min + Vec2{40, 50}, Font::large, ink, title);
}

bool Sheet::offer_back(const MenuInput& input) const {
    const Rect button{{box_.max.x - 170, box_.min.y + 34}, {box_.max.x - 40, box_.min.y + 68}};
    draw_button(canvas_, button, input.is_from_pad ? "Back  (B)" : "Back  (Esc)", false);
    return input.back || (input.click && input.pointer && button.contains(*input.pointer / canvas_.scale()));
}

void Sheet::subtitle(std::string_view words) const {
    canvas_.text({box_.max.x - 40, box_.min.y + 54}, Font::small, inks::label,
                 canvas_.shortened(Font::small, words, 480), Align::right);
}

void Sheet::footer(std::string_view words) const {
    canvas_.text({box_.min.x + 40, box_.max.y - 28}, Font::small, inks::label,
                 canvas_.shortened(Font::small, words, body().size().x));
}

void Sheet::footer(const Menu& menu, std::span<const Row> rows) const {
    if (menu.row() < std::ssize(rows)) {
        footer(rows[menu.row()].help);
    }
}

void Sheet::headings(const MenuLayout& layout, float y, std::initializer_list<std::string_view> names) const {
    auto column = layout.columns.begin();
    for (const std::string_view name : names) {
        canvas_.text({layout.area.min.x + 16 + *column++, y}, Font::small, faded(inks::accent, 0.8f), name);
    }
}

void Sheet::remark(std::string_view words) const {
    canvas_.text(body().centre(), Font::small, inks::label, words, Align::centre);
}

} // namespace shardmaze
