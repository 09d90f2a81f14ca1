#include "shardmaze/store/tape.hpp"

#include "shardmaze/core/text.hpp"
#include "shardmaze/world/world.hpp"

#include <algorithm>
#include <cmath>

namespace shardmaze {
namespace {

// Seven bits a byte, lowest first, with the sign in the lowest bit.

void put(std::string& bytes, std::int64_t number) {
    auto bits = static_cast<std::uint64_t>(number < 0 ? -2 * number - 1 : 2 * number);
    for (; bits >= 0x80; bits >>= 7U) {
        bytes.push_back(static_cast<char>(bits | 0x80U));
    }
    bytes.push_back(static_cast<char>(bits));
}

std::int64_t get(std::string_view& bytes) {
    std::uint64_t bits = 0;
    for (unsigned shift = 0; shift < 42 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        bits |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80) {
            const auto half = static_cast<std::int64_t>(bits / 2);
            return bits % 2 == 0 ? half : -half - 1;
        }
    }
    throw std::runtime_error("a number is cut short");
}

} // namespace

void Tape::difference(int& value, int from, int least, int most) {
    if (!unread_) {
        value = std::clamp(value, least, most);
        put(written_, std::int64_t{value} - from);
        return;
    }
    const std::int64_t read = from + get(*unread_);
    if (read < least || read > most) {
        throw std::runtime_error("a number is out of range");
    }
    value = static_cast<int>(read);
}

void Tape::number(int& value, int least, int most) {
    int& last = column_ < row_->size() ? (*row_)[column_] : row_->emplace_back();
    ++column_;
    difference(value, last, least, most);
    last = value;
}

void Tape::lone(int& value, int least, int most) {
    difference(value, 0, least, most);
}

void Tape::real(float& value, float unit, float least, float most) {
    const auto units = [&](float amount) { return floor_to_int(amount / unit + 0.5f); };
    int count = units(std::clamp(value, least, most));
    number(count, units(least), units(most));
    value = static_cast<float>(count) * unit;
}

void Tape::bits(std::uint32_t& value) {
    int same = static_cast<int>(value);
    lone(same, std::numeric_limits<int>::min(), max_int);
    value = static_cast<std::uint32_t>(same);
}

void Tape::bytes(std::string& value, std::size_t max_bytes) {
    int length = static_cast<int>(std::min(value.size(), max_bytes));
    lone(length, 0, static_cast<int>(max_bytes));
    if (!unread_) {
        written_.append(value, 0, length);
    } else if (length > std::ssize(*unread_)) {
        throw std::runtime_error("some text is cut short");
    } else {
        value = unread_->substr(0, length);
        unread_->remove_prefix(length);
    }
}

void Tape::text(std::string& value, std::size_t max_bytes) {
    bytes(value, max_bytes);
    if (is_reading()) {
        value = printable(value, max_bytes);
    }
}

void Tape::place(Vec3& position, float unit) {
    constexpr float margin = 128;
    real(position.x, unit, -margin, World::max_side + margin);
    real(position.y, unit, -margin, World::max_height + margin);
    real(position.z, unit, -margin, World::max_side + margin);
}

void Tape::cell(Cell& cell) {
    number(cell.x, 0, World::max_side);
    number(cell.y, 0, World::max_height);
    number(cell.z, 0, World::max_side);
}

void Tape::direction(Vec3& direction) {
    for (int axis = 0; axis < 3; ++axis) {
        real(direction[axis], 1.0f / 60, -1, 1);
    }
}

} // namespace shardmaze
