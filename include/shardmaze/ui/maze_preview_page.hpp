#pragma once

#include "shardmaze/importer/maze_file.hpp"
#include "shardmaze/render/gl.hpp"
#include "shardmaze/ui/page.hpp"

namespace shardmaze {

/// Shows the grid over the picture that it was read from, lets the player correct it, and starts a game in
/// it.
class MazePreviewPage final : public Page {
public:
    MazePreviewPage(Services services, importer::MazeFile file);
    std::string_view name() const override { return "maze preview"; }

private:
    void show(const Canvas& canvas, const MenuInput& input) override;
    std::vector<Row> rows();
    /// From the picture's pixels, or for text from tiles, to the screen.
    struct Lens {
        Vec2 origin{};
        float scale = 1;
    };
    Lens lens_for(Rect box) const;
    void drag_corners(const Canvas& canvas, const MenuInput& input, const Lens& lens);
    void draw_grid(const Canvas& canvas, const Lens& lens) const;
    void follow_guide();
    void play(Mode mode);

    Services services_;
    importer::MazeFile file_;
    const importer::GridReading first_reading_;
    /// What the controls change. The grid is read again when it differs from the reading's.
    importer::GridGuide guide_;
    Dial threshold_{128, 0, 255};
    int corner_ = 0;
    bool is_dragging_ = false;
    std::optional<Texture> picture_;
    Texture walls_;
    Menu menu_;
};

} // namespace shardmaze
