#include "shardmaze/importer/text_lines.hpp"

#include "shardmaze/maze/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <numeric>

namespace shardmaze::importer {
namespace {

constexpr std::size_t tab_width = 8;
/// Room for the largest maze drawn with large cells. These bound the memory that any file can take.
constexpr std::size_t most_lines = std::size_t{4} * max_tiles_a_side;
constexpr std::size_t most_columns = std::size_t{8} * max_tiles_a_side;

struct Glyph {
    std::string_view utf8;
    std::string_view plain;
};

constexpr std::array glyphs{
    Glyph{"█", "#"},   Glyph{"▓", "#"},     Glyph{"▒", "#"},     Glyph{"■", "#"}, Glyph{"⬛", "#"},
    Glyph{"░", "."},   Glyph{"□", "."},     Glyph{"⬜", "."},    Glyph{"·", "."}, Glyph{"\u00a0", " "},
    Glyph{"…", "..."}, Glyph{"\ufeff", ""}, Glyph{"\ufe0f", ""},
};

std::runtime_error not_text() {
    return std::runtime_error("the file is neither text nor a PNG, JPEG, BMP or GIF picture");
}

/// Windows saves "Unicode" text as UTF-16 with a byte-order mark.
std::string as_utf8(std::string_view bytes) {
    const bool little_endian = bytes.starts_with("\xff\xfe");
    if (!little_endian && !bytes.starts_with("\xfe\xff")) {
        return std::string(bytes);
    }
    std::u16string units(bytes.size() / 2, 0);
    for (std::size_t index = 0; index < units.size(); ++index) {
        const auto first = static_cast<unsigned char>(bytes[2 * index]);
        const auto second = static_cast<unsigned char>(bytes[2 * index + 1]);
        units[index] = static_cast<char16_t>(little_endian ? 256 * second + first : 256 * first + second);
    }
    // A path is the standard library's one converter that is not deprecated. It splits at slashes.
    std::ranges::replace(units, u'/', u'?');
    try {
        const std::u8string text = std::filesystem::path(units).u8string();
        return {text.begin(), text.end()};
    } catch (const std::system_error&) {
        throw not_text();
    }
}

std::string plain_columns(std::string_view line) {
    std::string plain;
    while (!line.empty()) {
        const auto glyph =
            std::ranges::find_if(glyphs, [&](Glyph each) { return line.starts_with(each.utf8); });
        if (glyph != glyphs.end()) {
            plain += glyph->plain;
        } else if (line.front() == '\t') {
            plain.append(tab_width - plain.size() % tab_width, ' ');
        } else {
            plain += line.front();
        }
        line.remove_prefix(glyph != glyphs.end() ? glyph->utf8.size() : 1);
        if (plain.size() > most_columns + tab_width) {
            throw std::runtime_error(
                fmt::format("a line is too long for a maze of up to {} tiles a side", max_tiles_a_side));
        }
    }
    // DOS ends a file with Ctrl-Z.
    plain.erase(plain.find_last_not_of(" \f\x1a") + 1);
    return plain;
}

} // namespace

TextLines text_lines(std::string_view bytes) {
    const std::string text = as_utf8(bytes);
    if (text.find('\0') != std::string::npos) {
        throw not_text();
    }
    TextLines lines;
    std::string_view rest = text;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
        rest.remove_prefix(line.size());
        rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest.size(), 1));
        if (std::string plain = plain_columns(line); !plain.empty()) {
            lines.push_back({number, std::move(plain)});
        }
        if (lines.size() > most_lines) {
            throw std::runtime_error(fmt::format(
                "there are too many lines for a maze of up to {} tiles a side", max_tiles_a_side));
        }
    }
    return lines;
}

TextLines body_of(const TextLines& lines, const std::function<bool(const TextLine&)>& is_row) {
    const auto first = std::ranges::find_if(lines, is_row);
    const auto last = std::find_if(lines.rbegin(), std::make_reverse_iterator(first), is_row).base();
    TextLines body(first, last);
    std::size_t indent = std::string::npos;
    for (const TextLine& line : body) {
        indent = std::min(indent, line.text.find_first_not_of(' '));
    }
    for (TextLine& line : body) {
        line.text.erase(0, indent);
    }
    return body;
}

std::size_t width_of(const TextLines& lines) {
    return std::ranges::max_element(lines, {}, [](const TextLine& line) { return line.text.size(); })
        ->text.size();
}

std::ptrdiff_t count_in(const TextLines& lines, char symbol) {
    return std::accumulate(
        lines.begin(), lines.end(), std::ptrdiff_t{0},
        [&](auto sum, const TextLine& line) { return sum + std::ranges::count(line.text, symbol); });
}

void require_symbols(const TextLine& line, std::string_view symbols) {
    const std::size_t column = line.text.find_first_not_of(symbols);
    if (column != std::string::npos) {
        const char symbol = line.text[column];
        const bool printable = symbol >= ' ' && symbol <= '~';
        throw std::runtime_error(
            fmt::format("line {} has {}, which is not a maze symbol here", line.number,
                        printable ? fmt::format("'{}'", symbol) : "a special character"));
    }
}

} // namespace shardmaze::importer
