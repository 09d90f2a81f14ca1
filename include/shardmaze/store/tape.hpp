#pragma once

#include "shardmaze/core/angle.hpp"
#include "shardmaze/core/enum_array.hpp"
#include "shardmaze/core/time.hpp"
#include "shardmaze/sim/ids.hpp"

#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace shardmaze {

/// A stream of whole numbers, each stored as its difference from the same place in an earlier row. One
/// function lists a type's fields, and serves to write it and to read it.
///
/// Every number has limits. Writing clamps to them, and reading throws std::runtime_error outside them, so
/// what comes off a tape is safe to use.
class Tape {
public:
    /// What a row held the last time.
    using Row = std::vector<int>;
    static constexpr int max_int = std::numeric_limits<int>::max();
    /// For health, damage and the like, which then cannot overflow whatever is done with them.
    static constexpr int max_amount = 1'000'000;

    /// For writing.
    Tape() = default;
    /// For reading. `bytes` must outlast it.
    explicit Tape(std::string_view bytes) : unread_(bytes) {}
    Tape(const Tape&) = delete;
    Tape& operator=(const Tape&) = delete;
    ~Tape() = default;

    bool is_reading() const { return unread_.has_value(); }
    bool is_used_up() const { return unread_ && unread_->empty(); }
    void skip_rest() { unread_ = unread_ ? std::optional(std::string_view()) : std::nullopt; }
    std::string take() { return std::move(written_); }

    /// The numbers that follow are differences from `row`, and replace it.
    void start(Row& row) {
        row_ = &row;
        column_ = 0;
    }
    /// Call before that row goes.
    void stop() { start(first_row_ = {}); }
    void number(int& value, int least, int most);
    /// One that stands outside the rows.
    void lone(int& value, int least, int most);
    /// To the nearest `unit`.
    void real(float& value, float unit, float least, float most);
    void bits(std::uint32_t& value);
    void bytes(std::string& value, std::size_t max_bytes);
    /// What is read is printable UTF-8, whatever was written.
    void text(std::string& value, std::size_t max_bytes);
    void share(float& value) { real(value, 1.0f / 64, 0, 1); }
    /// In or near the largest world.
    void place(Vec3& position, float unit = 1.0f / 32);
    void cell(Cell& cell);
    void direction(Vec3& direction);

    void field(bool& value) { narrow(value, 0, 1); }
    void field(Angle& angle) { narrow(angle.units, INT16_MIN, INT16_MAX); }
    void field(View& view) { (*this)(view.yaw, view.pitch); }
    void field(PlayerId& id) { narrow(id, 0, UINT8_MAX); }
    void field(EntityId& id) { narrow(id, 0, max_int); }
    template <class Enum>
        requires std::is_enum_v<Enum>
    void field(Enum& value) {
        narrow(value, 0, count_of<Enum> - 1);
    }
    template <class Period>
    void field(std::chrono::duration<std::int32_t, Period>& time) {
        int count = time.count();
        number(count, 0, max_int / 8);
        time = std::chrono::duration<std::int32_t, Period>(count);
    }
    template <class T>
    void field(std::optional<T>& value) {
        maybe(value, [&](auto& inner) { field(inner); });
    }
    void operator()(auto&... values) { (field(values), ...); }

    /// Takes the same columns whether or not it is set, so those after it keep their places.
    template <class T>
    void maybe(std::optional<T>& value, auto&& fields) {
        bool is_set = value.has_value();
        T inner = value.value_or(T{});
        field(is_set);
        fields(inner);
        value = is_set ? std::optional(inner) : std::nullopt;
    }

    /// With its length, so that a later game may add to the enumeration.
    template <class Enum, class T>
    void table(EnumArray<Enum, T>& table, auto&& fields) {
        int length = count_of<Enum>;
        number(length, 0, count_of<Enum>);
        for (int index = 0; index < length; ++index) {
            fields(table.rows[index]);
        }
    }

    /// Drops the items past `most`. In reading, it grows only as the bytes arrive.
    template <class T>
    void list(std::vector<T>& items, int most, auto&& fields) {
        int length = static_cast<int>(items.size());
        lone(length, 0, most);
        items.resize(is_reading() ? 0 : length);
        for (int index = 0; index < length; ++index) {
            fields(is_reading() ? items.emplace_back() : items[index]);
        }
    }

    template <class T>
    void narrow(T& value, int least, int most) {
        int wide = static_cast<int>(value); // NOLINT(bugprone-signed-char-misuse): these are numbers.
        number(wide, least, most);
        value = static_cast<T>(wide);
    }

private:
    void difference(int& value, int from, int least, int most);

    std::optional<std::string_view> unread_;
    std::string written_;
    Row first_row_;
    Row* row_ = &first_row_;
    std::size_t column_ = 0;
};

} // namespace shardmaze
