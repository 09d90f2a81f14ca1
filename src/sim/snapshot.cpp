#include "shardmaze/sim/snapshot.hpp"

#include <cereal/archives/portable_binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/chrono.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

namespace cereal {

template <class Archive, class T>
void serialize(Archive& archive, glm::vec<3, T>& vector) {
    archive(vector.x, vector.y, vector.z);
}

template <class Archive, class T>
void serialize(Archive& archive, glm::vec<2, T>& vector) {
    archive(vector.x, vector.y);
}

/// cereal allocates what a length prefix asks for before it reads a single element.
void serialize(PortableBinaryInputArchive& archive, SizeTag<size_type&>& tag) {
    constexpr size_type max_length = size_type{1} << 26U;
    archive(tag.size);
    if (tag.size > max_length) {
        throw Exception("a length in the snapshot is out of range");
    }
}

} // namespace cereal

namespace shardmaze {

std::string save_snapshot(const Game& game) {
    std::ostringstream bytes;
    cereal::PortableBinaryOutputArchive{bytes}(game);
    return std::move(bytes).str();
}

Game load_snapshot(const std::string& bytes) {
    std::istringstream stream(bytes);
    Game game;
    cereal::PortableBinaryInputArchive{stream}(game);
    game.nav.graph = WalkGraph(game.world);
    return game;
}

std::uint64_t hash_of(const Game& game) {
    return hash_bytes(save_snapshot(game));
}

} // namespace shardmaze
