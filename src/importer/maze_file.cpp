#include "shardmaze/importer/maze_file.hpp"

#include "shardmaze/importer/text_reader.hpp"

#include <stdexcept>

namespace shardmaze::importer {

const MazePlan& MazeFile::sure_plan() const {
    if (reading.doubt) {
        throw std::runtime_error(*reading.doubt +
                                 ". To line the grid up by hand, drop the picture on the game's window");
    }
    return reading.plan;
}

MazeFile read_maze_file(std::string name, std::string_view bytes) {
    if (!is_image(bytes)) {
        return {std::move(name), nullptr, {.plan = read_maze_text(bytes)}};
    }
    auto picture = std::make_shared<const Image>(decode_image(bytes));
    return {std::move(name), picture, find_grid(*picture)};
}

} // namespace shardmaze::importer
