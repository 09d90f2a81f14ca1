#include "shardmaze/core/random.hpp"
#include "shardmaze/importer/text_reader.hpp"
#include "shardmaze/maze/generator.hpp"
#include "support/catch.hpp"

using namespace shardmaze;
using namespace shardmaze::importer;

namespace {

std::string read_back(std::string_view text) {
    return to_marked_text(read_maze_text(text));
}

std::string text_refusal_of(std::string_view text) {
    try {
        return "accepted as\n" + read_back(text);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

std::string replaced(std::string_view text, char symbol, std::string_view replacement) {
    std::string result;
    for (const char& each : text) {
        result += each == symbol ? replacement : std::string_view(&each, 1);
    }
    return result;
}

std::string as_utf16(std::string_view ascii) {
    std::string bytes = "\xff\xfe";
    for (const char symbol : ascii) {
        bytes += {symbol, '\0'};
    }
    return bytes;
}

constexpr std::string_view plain = "#####\n#.#.#\n#....\n#.###\n#####\n";
constexpr std::string_view spaces = "#####\n# # #\n#    \n# ###\n#####\n";
constexpr std::string_view drawing = "+--+--+\n|  |  |\n+  +  +\n|      \n+--+--+\n";
constexpr std::string_view moving_ai = "type octile\nheight 3\nwidth 4\nmap\n@@T@\n@.G@\n@@@@\n";

} // namespace

TEST_CASE("An arcade layout gives its player, ghosts and capsules") {
    const MazePlan plan = read_maze_text("%%%%%%\n%o G.%\n%.%%G%\n%P..o%\n%%%%%%\n");
    CHECK(to_text(plan.maze) == "######\n#....#\n#.##.#\n#....#\n######\n");
    CHECK(plan.start == Point{1, 3});
    CHECK(plan.ghosts == std::vector<Point>{{3, 1}, {4, 2}});
    CHECK(plan.capsules == std::vector<Point>{{1, 1}, {4, 3}});
}

TEST_CASE("S is the start, and beside it E and G are only goals") {
    CHECK(read_back("#####\n#S*E#\n#G###\n#####") == "#####\n#P..#\n#.###\n#####\n");
    CHECK(read_back("o---o---o\n| S   G |\no---o---o") == "#####\n#P..#\n#####\n");
}

TEST_CASE("A grid reads the same in any symbols") {
    const std::string digits = replaced(replaced(plain, '#', "1"), '.', "0");
    const std::string text =
        GENERATE_COPY(std::string(spaces), replaced(plain, '#', "%"), replaced(spaces, '#', "X"),
                      replaced(spaces, '#', "█"), replaced(replaced(spaces, ' ', "  "), '#', "██"),
                      replaced(replaced(plain, '#', "# "), '.', ". "), digits, "5 5\n" + digits,
                      "# Exported: 2021-10-01\n" + digits, replaced(replaced(digits, '1', "1, "), '0', "0, "),
                      replaced(replaced(plain, '#', "0"), '.', "1"));
    CAPTURE(text);
    CHECK(read_back(text) == plain);
}

TEST_CASE("A wall drawing reads the same with cells of any size") {
    const std::string_view expected = "#####\n#.#.#\n#.#.#\n#....\n#####\n";
    CHECK(read_back(drawing) == expected);
    CHECK(read_back("+-+-+\n| | |\n+ + +\n|\n+-+-+") == expected);
    CHECK(read_back("o---o---o\n|   |   |\n|   |   |\no   o   o\n|\n|\no---o---o") == expected);
}

TEST_CASE("A Moving AI map has trees for walls and no marks") {
    CHECK(read_back(moving_ai) == "####\n#..#\n####\n");
}

TEST_CASE("Text reads the same however it was saved") {
    const std::string clean(GENERATE(plain, spaces, drawing, moving_ai));
    const std::string saved = GENERATE_COPY(
        replaced(clean, '\n', "\r\n"), replaced(clean, '\n', "\r"), replaced(clean, '\n', "  \t\n"),
        replaced(clean, '\n', "\n\n"), "    " + replaced(clean, '\n', "\n    "), "\xef\xbb\xbf" + clean,
        as_utf16(clean), clean.substr(0, clean.size() - 1), "# Maze #1, 100% mine\n--------\n\n" + clean,
        "Caf\xe9\n" + clean);
    CAPTURE(saved);
    CHECK(read_back(saved) == read_back(clean));
}

TEST_CASE("Any plan reads back from its marked text") {
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        MazePlan plan{Maze({random.between(1, 8), random.between(1, 8)})};
        const float floor_share = random.between(-0.2f, 1.2f);
        for_each_point(plan.maze.size(), [&](Point tile) {
            if (!random.chance(floor_share)) {
                return;
            }
            plan.maze[tile] = Tile::floor;
            if (random.chance(0.2f)) {
                (random.chance(0.5f) ? plan.ghosts : plan.capsules).push_back(tile);
            } else if (random.chance(0.1f)) {
                plan.start = tile;
            }
        });
        CAPTURE(to_marked_text(plan));
        REQUIRE(read_maze_text(to_marked_text(plan)) == plan);
    }
}

TEST_CASE("Text is read up to the tile limit and no further") {
    const Maze largest = perfect_maze(Seed(1), Point(max_tiles_a_side / 2));
    CHECK(read_maze_text(to_text(largest)).maze == largest);
    CHECK(text_refusal_of(to_text(perfect_maze(Seed(1), {513, 2}))) ==
          "the maze is 1027x5 tiles, and the limit is 1025 a side");
    CHECK(text_refusal_of(std::string(max_text_bytes + 1, '#')) == "the text is over 16 MiB");
    CHECK(text_refusal_of(std::string(100'000, '#')).starts_with("a line is too long"));
}

TEST_CASE("Text that is no maze is refused with the cause") {
    CHECK(text_refusal_of("") == "the file is empty");
    CHECK(text_refusal_of(" \r\n\n") == "the file is empty");
    CHECK(text_refusal_of("Dear Sir,\nI enclose 100 mazes.\nYours\n").starts_with("the text has no grid"));
    CHECK(text_refusal_of({"ab\0cd", 5}).starts_with("the file is neither text nor"));
    CHECK(text_refusal_of("#####\n#.?.#\n#####\n") == "line 2 has '?', which is not a maze symbol here");
    CHECK(text_refusal_of("1,1,x,1\n1,0,0,1\n1,0,0,1\n1,1,1,1\n") ==
          "line 1 has 'x', which is not a maze symbol here");
    CHECK(text_refusal_of("+--+--+\n|   | |\n+--+--+\n") == "line 2 has a wall that is not under a post");
    CHECK(text_refusal_of("+--+\n|  |\n+  +\n|  |\n") == "the drawing lacks its top or bottom wall");
    CHECK(text_refusal_of(moving_ai.substr(0, moving_ai.size() - 3)) ==
          "the map is not the 4x3 tiles that its header says");
}
