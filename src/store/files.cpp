#include "shardmaze/store/files.hpp"

#include "shardmaze/core/platform.hpp"
#include "shardmaze/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <random>

namespace shardmaze {

namespace fs = std::filesystem;

fs::path utf8_path(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string to_utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string read_file(const fs::path& file, std::size_t max_mib) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) {
        throw std::system_error(error, "cannot read " + to_utf8(file));
    }
    if (size > max_mib << 20U) {
        throw std::runtime_error(
            fmt::format("{} is larger than the limit of {} MiB", to_utf8(file), max_mib));
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        throw std::system_error(errno, std::generic_category(), "cannot read " + to_utf8(file));
    }
    return bytes;
}

void fail_to_write(const fs::path& file) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + to_utf8(file));
}

void replace_file(const fs::path& file, std::string_view bytes) {
    // A name of its own keeps two copies of the game from writing into one another's.
    fs::path partial = file;
    partial += fmt::format(".{:08x}{}", std::random_device{}(), partial_ending);
    std::ofstream stream(partial, std::ios::binary);
    stream << bytes;
    stream.close();

    std::error_code error;
    if (!stream || !flush_to_disk(partial)) {
        error.assign(errno == 0 ? EIO : errno, std::generic_category());
    } else {
        fs::rename(partial, file, error);
    }
    if (error) {
        std::error_code ignored;
        fs::remove(partial, ignored);
        throw std::system_error(error, "cannot write " + to_utf8(file));
    }
}

std::vector<fs::path> files_in(const fs::path& folder, std::string_view ending) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (is_same_word(to_utf8(entry.path().extension()), ending)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace shardmaze
