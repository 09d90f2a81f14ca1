#include "shardmaze/app/open_file.hpp"

#include <fmt/format.h>

#include <fstream>

namespace shardmaze {
namespace {

auto with_maze_in(const std::filesystem::path& file, auto&& use) {
    constexpr std::size_t max_name_bytes = 60;
    const std::string bytes = read_file(file, max_image_bytes >> 20U);
    try {
        return use(importer::read_maze_file(printable(to_utf8(file.stem()), max_name_bytes), bytes));
    } catch (const std::bad_alloc&) {
        throw std::runtime_error(fmt::format("{}: there is not enough memory to read it", to_utf8(file)));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}: {}", to_utf8(file), error.what()));
    }
}

} // namespace

bool is_replay_file(const std::filesystem::path& file) {
    std::string start(replay_signature.size(), '\0');
    // Opening a pipe would wait for its writer.
    std::error_code ignored;
    return std::filesystem::is_regular_file(file, ignored) &&
           std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start)) &&
           start == replay_signature;
}

Opened open_file(const std::filesystem::path& file) {
    if (is_replay_file(file)) {
        return Replay::load(file);
    }
    return with_maze_in(file, [](importer::MazeFile maze) { return maze; });
}

MazePlan read_maze_plan(const std::filesystem::path& file) {
    return with_maze_in(file, [](const importer::MazeFile& maze) { return maze.sure_plan(); });
}

ImportedMaze read_maze_to_play(const std::filesystem::path& file) {
    return with_maze_in(file, [](const importer::MazeFile& maze) {
        return ImportedMaze(maze.name, make_level(maze.sure_plan()));
    });
}

} // namespace shardmaze
