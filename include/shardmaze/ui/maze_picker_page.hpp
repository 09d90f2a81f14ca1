#pragma once

#include "shardmaze/ui/page.hpp"

namespace shardmaze {

/// Lists the game's own mazes, and browses folders for the player's.
class MazePickerPage final : public Page {
public:
    explicit MazePickerPage(Services services);
    std::string_view name() const override { return "mazes"; }

private:
    void show(const Canvas& canvas, const MenuInput& input) override;
    void browse(const std::filesystem::path& folder);

    Services services_;
    /// Not set while it shows the game's own.
    std::optional<std::filesystem::path> folder_;
    std::vector<Row> rows_;
    Menu menu_;
};

struct ShippedMaze {
    /// It is assets/mazes/NAME.txt.
    std::string_view name;
    std::string_view pitch;
};

inline constexpr auto shipped_mazes =
    std::to_array<ShippedMaze>({{"Switchyard", "Short loops, made for Chase"},
                                {"Cathedral", "Open halls and pillars"},
                                {"Coil", "Rings within rings"}});

} // namespace shardmaze
