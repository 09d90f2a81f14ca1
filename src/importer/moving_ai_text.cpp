#include "shardmaze/importer/text_formats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <span>

namespace shardmaze::importer {
namespace {

std::optional<std::size_t> header_value(std::span<const TextLine> header, std::string_view key) {
    for (const TextLine& line : header) {
        const std::size_t digits = line.text.find_first_not_of(' ', key.size());
        std::size_t value = 0;
        if (line.text.starts_with(key) && digits != std::string::npos &&
            std::from_chars(&line.text[digits], line.text.data() + line.text.size(), value).ec ==
                std::errc{}) {
            return value;
        }
    }
    return std::nullopt;
}

} // namespace

TextLines moving_ai_rows(const TextLines& all_lines) {
    const TextLines lines = body_of(all_lines, [](const TextLine&) { return true; });
    const auto map = std::ranges::find(lines, "map", &TextLine::text);
    const std::optional<std::size_t> width = header_value({lines.begin(), map}, "width");
    const std::optional<std::size_t> height = header_value({lines.begin(), map}, "height");
    if (map == lines.end() || !width || !height) {
        return {};
    }
    TextLines rows(map + 1, lines.end());
    const auto is_full = [&](const TextLine& row) { return row.text.size() == *width; };
    if (rows.size() != *height || !std::ranges::all_of(rows, is_full)) {
        throw std::runtime_error(
            fmt::format("the map is not the {}x{} tiles that its header says", *width, *height));
    }
    for (TextLine& row : rows) {
        require_symbols(row, ".GS@OTW");
        for (char& symbol : row.text) {
            symbol = is_one_of(symbol, ".GS") ? '.' : '#';
        }
    }
    return rows;
}

} // namespace shardmaze::importer
