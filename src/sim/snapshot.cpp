#include "shardmaze/sim/snapshot.hpp"

#include "shardmaze/core/hash.hpp"
#include "shardmaze/sim/soundness.hpp"

#include <cereal/archives/portable_binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/chrono.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <bit>
#include <cmath>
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

} // namespace cereal

namespace shardmaze {
namespace {

/// Mixes in each value by what it is, and not by how this machine lays it out.
class Hasher : public cereal::OutputArchive<Hasher, cereal::AllowEmptyClassElision> {
public:
    /// Tells a World that its stamp will do for its blocks.
    static constexpr bool takes_digests = true;

    Hasher() : OutputArchive(this) {}

    std::uint64_t hash = 0;
};

template <class T>
    requires std::is_arithmetic_v<T>
void save(Hasher& hasher, const T& value) {
    if constexpr (std::is_same_v<T, float>) {
        hasher.hash = hash_values(hasher.hash, std::bit_cast<std::uint32_t>(value));
    } else {
        hasher.hash = hash_values(hasher.hash, value);
    }
}

void save(Hasher& hasher, const std::string& text) {
    hasher(hash_bytes(text));
}

template <class T>
void serialize(Hasher& hasher, cereal::SizeTag<T>& tag) {
    hasher(tag.size);
}

/// Reads what the portable binary archive wrote, but takes nothing on trust, since it may come from the
/// network.
class Sceptic : public cereal::InputArchive<Sceptic, cereal::AllowEmptyClassElision> {
public:
    explicit Sceptic(std::string_view bytes) : InputArchive(this), unread_(bytes) {}

    std::string_view take(std::size_t count) {
        require(count <= unread_.size(), "it is cut short");
        return std::exchange(unread_, unread_.substr(count)).substr(0, count);
    }

    /// cereal allocates what a length asks for before it reads a single element.
    void spend(std::uint64_t length) {
        constexpr std::uint64_t max_length = 1U << 21U;
        require(length <= std::min<std::uint64_t>(unread_.size(), max_length), "a length is out of range");
    }

    static void require(bool holds, const char* fault) {
        if (!holds) {
            throw std::runtime_error(std::string("a snapshot is unsound: ") + fault);
        }
    }

private:
    std::string_view unread_;
};

template <class T>
    requires std::is_arithmetic_v<T>
void load(Sceptic& sceptic, T& value) {
    const std::uint64_t bits = little_endian(sceptic.take(sizeof(T)));
    if constexpr (std::is_same_v<T, float>) {
        value = std::bit_cast<float>(static_cast<std::uint32_t>(bits));
        Sceptic::require(std::abs(value) < 1e8f, "a number is out of range");
    } else {
        value = static_cast<T>(bits);
    }
}

void load(Sceptic& sceptic, std::string& text) {
    std::uint64_t length = 0;
    sceptic(length);
    text = sceptic.take(length);
}

template <class T>
void serialize(Sceptic& sceptic, cereal::SizeTag<T>& tag) {
    sceptic(tag.size);
    sceptic.spend(tag.size);
}

template <class Archive, class T>
    requires std::is_same_v<Archive, Hasher> || std::is_same_v<Archive, Sceptic>
void serialize(Archive& archive, cereal::NameValuePair<T>& pair) {
    archive(pair.value);
}

template <class Enum>
    requires std::is_enum_v<Enum> && requires { Enum::count; }
void epilogue(Sceptic& /*sceptic*/, const Enum& value) {
    Sceptic::require(value < Enum::count, "a kind is unknown");
}

} // namespace
} // namespace shardmaze

// cereal checks minimal saves and loads against one another through these.
CEREAL_SETUP_ARCHIVE_TRAITS(shardmaze::Sceptic, shardmaze::Hasher)

namespace shardmaze {

std::string save_snapshot(const Game& game) {
    std::ostringstream bytes;
    cereal::PortableBinaryOutputArchive{bytes}(game);
    return std::move(bytes).str();
}

Game load_snapshot(std::string_view bytes) {
    Sceptic sceptic(bytes);
    sceptic.take(1); // It says that the rest is little-endian.
    Game game;
    try {
        sceptic(game);
    } catch (const std::invalid_argument& error) {
        Sceptic::require(false, error.what());
    }
    game.nav.graph = WalkGraph(game.world);
    Sceptic::require(is_sound(game), "its parts do not fit together");
    return game;
}

std::uint64_t hash_of(const Game& game) {
    Hasher hasher;
    hasher(game);
    return hasher.hash;
}

} // namespace shardmaze
