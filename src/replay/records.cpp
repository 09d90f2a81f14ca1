#include "shardmaze/replay/records.hpp"

#include "shardmaze/core/enum_array.hpp"
#include "shardmaze/core/hash.hpp"
#include "shardmaze/store/compression.hpp"

#include <stdexcept>

namespace shardmaze {
namespace {

constexpr std::size_t length_bytes = 4;
constexpr std::size_t head_bytes = 1 + length_bytes;
constexpr std::size_t checksum_bytes = 8;

constexpr auto max_payload_mib = table_of<RecordKind, std::size_t>({4, 96, 8, 1, 8, 1, 128});

void put_little_endian(std::string& bytes, std::uint64_t value, std::size_t count) {
    for (; count > 0; --count, value >>= 8U) {
        bytes.push_back(static_cast<char>(value));
    }
}

} // namespace

std::string Record::payload() const {
    return decompress(compressed, max_payload_mib[kind]);
}

std::string make_record(RecordKind kind, std::string_view payload) {
    const std::string compressed = compress(payload);
    std::string record(1, static_cast<char>(kind));
    put_little_endian(record, compressed.size(), length_bytes);
    record += compressed;
    put_little_endian(record, hash_bytes(record), checksum_bytes);
    return record;
}

std::optional<Record> take_record(std::string_view& bytes) {
    if (bytes.size() < head_bytes + checksum_bytes) {
        return std::nullopt;
    }
    const std::uint64_t length = little_endian(bytes.substr(1, length_bytes));
    if (length > bytes.size() - head_bytes - checksum_bytes) {
        return std::nullopt;
    }
    const std::string_view body = bytes.substr(0, head_bytes + length);
    const auto kind = static_cast<unsigned char>(body.front());
    if (hash_bytes(body) != little_endian(bytes.substr(body.size(), checksum_bytes)) ||
        kind >= count_of<RecordKind>) {
        throw std::runtime_error("a checksum does not match");
    }
    bytes.remove_prefix(body.size() + checksum_bytes);
    return Record{static_cast<RecordKind>(kind), body.substr(head_bytes)};
}

} // namespace shardmaze
