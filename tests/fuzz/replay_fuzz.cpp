#include "shardmaze/render/stage.hpp"
#include "shardmaze/replay/playback.hpp"
#include "shardmaze/replay/verify.hpp"

#include <cstring>

using namespace shardmaze;

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

/// Random bytes would never get past the checksums, so this changes a payload and seals it again.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
    Random random(seed);
    std::string_view unread(reinterpret_cast<const char*>(data), size);
    std::vector<std::string> records;
    try {
        unread.remove_prefix(std::min(replay_signature.size(), size));
        for (std::string_view before = unread; take_record(unread); before = unread) {
            records.emplace_back(before.substr(0, before.size() - unread.size()));
        }
        if (records.empty() || random.chance(0.05f)) {
            return LLVMFuzzerMutate(data, size, max_size);
        }
        std::string& chosen = records[random.below(static_cast<int>(records.size()))];
        std::string_view bytes = random.chance(0.05f) ? random.pick(records) : chosen;
        const Record record = take_record(bytes).value_or(Record{});
        std::string payload = record.payload();
        const std::size_t length = payload.size();
        payload.resize(length + 64);
        payload.resize(
            LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(payload.data()), length, payload.size()));
        chosen = make_record(record.kind, payload);
    } catch (const std::runtime_error&) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    std::string file(replay_signature);
    for (const std::string& record : records) {
        file += record;
    }
    file.resize(std::min(file.size(), max_size));
    std::ranges::copy(file, data);
    return file.size();
}

/// Whatever the reader lets through must be safe to draw, too.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        Playback playback{Replay(std::string(reinterpret_cast<const char*>(data), size))};
        Stage stage;
        while (playback.advance()) {
            stage.notice(playback.feed().events, playback.feed().before);
            if (playback.position() % 60 == 1) {
                stage.compose(playback.feed().after, 1.5f, quality_specs[Quality::low], {}, Seconds{1});
            }
        }
        playback.seek(playback.replay().length() / 2);
        if (size % 4 == 0) {
            verify(playback.replay());
        }
    } catch (const std::runtime_error&) {
        return 0; // A refusal is a right answer.
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
