#include "shardmaze/store/data_folder.hpp"

#include "shardmaze/core/text.hpp"

#include <fmt/format.h>

#include <random>

namespace shardmaze {
namespace {

struct ShelfSpec {
    std::string_view folder;
    std::string_view ending;
};

constexpr auto shelf_specs = table_of<Shelf, ShelfSpec>({{"", ".toml"},
                                                         {"runs", ".toml"},
                                                         {"scores", ".toml"},
                                                         {"replays", replay_ending},
                                                         {"replays/prunable", ".mark"},
                                                         {"screenshots", ".png"}});

} // namespace

GameId GameId::fresh() {
    const auto now = std::chrono::system_clock::now();
    std::string time = time_text(now);
    std::erase(time, ':');
    std::ranges::replace(time, ' ', '_');
    const auto microseconds = now.time_since_epoch() % std::chrono::seconds{1} / std::chrono::microseconds{1};
    // Two copies that wait on one disk often wake in the same microsecond.
    return GameId(fmt::format("{}_{:06}_{:08x}", time, microseconds, std::random_device{}()));
}

std::filesystem::path DataFolder::path_of(Shelf shelf) const {
    return root_ ? *root_ / shelf_specs[shelf].folder : std::filesystem::path();
}

std::filesystem::path DataFolder::file(Shelf shelf, std::string_view name) const {
    return root_ ? path_of(shelf) / utf8_path(fmt::format("{}{}", name, shelf_specs[shelf].ending))
                 : std::filesystem::path();
}

std::filesystem::path DataFolder::file_to_write(Shelf shelf, std::string_view name) const {
    if (!root_) {
        throw std::runtime_error("the system gives no data folder; name one with --data-dir");
    }
    std::error_code error;
    std::filesystem::create_directories(path_of(shelf), error);
    if (error) {
        throw std::system_error(error, "cannot make the folder " + to_utf8(path_of(shelf)));
    }
    return file(shelf, name);
}

std::vector<std::filesystem::path> DataFolder::files(Shelf shelf) const {
    return files_in(path_of(shelf), shelf_specs[shelf].ending);
}

} // namespace shardmaze
