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

/// Each is assets/mazes/NAME.txt.
inline constexpr std::array<std::string_view, 3> shipped_mazes{"Switchyard", "Cathedral", "Coil"};

} // namespace shardmaze
