#include "shardmaze/ui/maze_picker_page.hpp"

#include "shardmaze/ui/maze_preview_page.hpp"
#include "shardmaze/ui/sheet.hpp"

namespace shardmaze {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_entries = 5000;
constexpr std::array<std::string_view, 9> endings{".png", ".jpg", ".jpeg", ".bmp", ".gif",
                                                  ".txt", ".map", ".lay",  ".csv"};

/// Folders first. Hidden ones, and files that are plainly no mazes, are left out.
std::vector<fs::directory_entry> entries_of(const fs::path& folder, std::error_code& error) {
    std::vector<fs::directory_entry> entries;
    std::error_code ignored;
    for (fs::directory_iterator entry(folder, error);
         entry != fs::directory_iterator() && entries.size() < max_entries; entry.increment(error)) {
        const bool may_be_maze =
            std::ranges::find(endings, lower_case(to_utf8(entry->path().extension()))) != endings.end();
        if (!to_utf8(entry->path().filename()).starts_with('.') &&
            (may_be_maze || entry->is_directory(ignored))) {
            entries.push_back(*entry);
        }
    }
    std::ranges::sort(entries, {}, [&](const fs::directory_entry& entry) {
        return std::pair(!entry.is_directory(ignored), lower_case(to_utf8(entry.path().filename())));
    });
    return entries;
}

} // namespace

MazePickerPage::MazePickerPage(Services services) : services_(services) {
    for (const ShippedMaze& maze : shipped_mazes) {
        const auto open = [this, name = maze.name] {
            const std::string text(name);
            go(std::make_unique<MazePreviewPage>(services_,
                                                 importer::read_maze_file(text, ui_asset(text + ".txt"))));
        };
        rows_.push_back({.label = std::string(maze.name), .note = std::string(maze.pitch), .choose = open});
    }
    rows_.push_back(
        {.label = "A file of your own...", .choose = [this] { folder_ = services_.desktop.home_folder(); }});
}

void MazePickerPage::browse(const fs::path& folder) {
    menu_ = {};
    rows_ = {{.label = "..", .note = "Up a folder", .choose = [this, parent = folder.parent_path()] {
                  folder_ = parent;
              }}};
    // On Windows each drive is a root of its own.
    for (char letter = 'C'; letter <= 'Z' && folder.has_root_name() && !folder.has_relative_path();
         ++letter) {
        const std::string drive{letter, ':', '\\'};
        if (std::error_code ignored; fs::is_directory(drive, ignored)) {
            rows_.push_back({.label = drive, .note = "Drive", .choose = [this, drive] { folder_ = drive; }});
        }
    }
    std::error_code error;
    for (const fs::directory_entry& entry : entries_of(folder, error)) {
        std::error_code ignored;
        const bool is_folder = entry.is_directory(ignored);
        rows_.push_back({.label = printable(to_utf8(entry.path().filename()), 64),
                         .note = is_folder ? "Folder" : "",
                         .choose = is_folder ? [this, path = entry.path()] { folder_ = path; }
                                             : link(OpenFile{entry.path()})});
    }
    if (error) {
        services_.notices.warn("Cannot read " + to_utf8(folder) + ": " + error.message());
    }
}

void MazePickerPage::show(const Canvas& canvas, const MenuInput& input) {
    const Sheet sheet(canvas, "MAZES",
                      {.body_height = folder_ ? Sheet::full_height : 48 * static_cast<float>(rows_.size())});
    const std::optional<fs::path> shown = folder_;
    menu_.run(
        canvas, input,
        {.area = sheet.body(), .pitch = folder_ ? 36.5f : 48, .font = folder_ ? Font::small : Font::medium},
        rows_);
    sheet.footer(shown ? to_utf8(*shown)
                       : "Any picture or text of a maze will do. You can also drop one on the window");
    if (folder_ && folder_ != shown) {
        browse(*folder_);
    }
    if (sheet.offer_back(input)) {
        go(Back{});
    }
}

} // namespace shardmaze
