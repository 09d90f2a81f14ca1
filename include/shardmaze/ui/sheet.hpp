#pragma once

#include "shardmaze/ui/menu.hpp"

namespace shardmaze {

/// The panel that most pages stand on.
class Sheet {
public:
    static constexpr float full_height = 436;

    struct Style {
        Ink ink = inks::accent;
        /// Below 1, more of the game shows through.
        float veil = 1;
        float body_height = full_height;
        float width = 880;
    };

    /// Dims the game, and draws the panel under its title.
    Sheet(const Canvas& canvas, std::string_view title, const Style& style);
    Sheet(const Canvas& canvas, std::string_view title) : Sheet(canvas, title, Style{}) {}

    /// Between the title and the footer.
    Rect body() const { return {box_.min + Vec2{40, 92}, box_.max - Vec2{40, 52}}; }
    /// Draws a Back button. True if the player asked for it in any way.
    bool offer_back(const MenuInput& input) const;
    /// At the right of the title.
    void subtitle(std::string_view words) const;
    void footer(std::string_view words) const;
    /// The help of the selected row.
    void footer(const Menu& menu, std::span<const Row> rows) const;
    /// Over a table's columns.
    void headings(const MenuLayout& layout, float y, std::initializer_list<std::string_view> names) const;
    /// In place of a table with no rows.
    void remark(std::string_view words) const;

private:
    const Canvas& canvas_;
    Rect box_;
};

} // namespace shardmaze
