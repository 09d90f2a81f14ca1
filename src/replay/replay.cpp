#include "shardmaze/replay/replay.hpp"

#include "shardmaze/store/tape.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

/// A week of play.
constexpr int max_length = 7 * 24 * 60 * 60 * ticks_per_second;
constexpr std::size_t max_openings = 10'000;

void read_track(const Record& record, void (*track)(Tape&, std::vector<Moment>&),
                std::vector<Moment>& moments) {
    const std::string payload = record.payload();
    Tape tape(payload);
    track(tape, moments);
}

} // namespace

Replay::Replay(std::string bytes) : bytes_(std::make_shared<const std::string>(std::move(bytes))) {
    std::string_view unread = *bytes_;
    if (!unread.starts_with(replay_signature)) {
        throw std::runtime_error(unread.empty() ? "it is empty" : "it is not a Shardmaze replay");
    }
    unread.remove_prefix(replay_signature.size());
    try {
        while (!unread.empty()) {
            claim_.reset();
            if (!read_next(unread)) {
                break;
            }
            sound_length_ = bytes_->size() - unread.size();
        }
    } catch (const NewerFormat& error) {
        flaw_ = error.what();
    } catch (const std::runtime_error& error) {
        flaw_ = fmt::format("it is damaged after byte {} ({})", sound_length_, error.what());
    }
    if (entries_.empty()) {
        throw std::runtime_error(flaw_);
    }
}

bool Replay::read_next(std::string_view& unread) {
    std::optional<Record> record = take_record(unread);
    if (record && record->kind == RecordKind::start && openings_.size() < max_openings) {
        openings_.push_back(decode_opening(record->payload()));
        return true;
    }
    if (record && record->kind == RecordKind::end) {
        claim_ = decode_claim(record->payload());
        return true;
    }
    Entry entry{.first_moment = length_, .opening = openings_.size() - 1, .map_entry = entries_.size()};
    if (record && record->kind == RecordKind::snapshot) {
        entry.snapshot = std::exchange(record, take_record(unread));
    }
    if (record && record->kind == RecordKind::world) {
        entry.world = *std::exchange(record, take_record(unread));
    } else if (!entries_.empty()) {
        entry.map_entry = entries_.back().map_entry;
    }
    const std::optional<Record> commands = take_record(unread);
    const std::optional<Record> scenes = take_record(unread);
    if (!record || !commands || !scenes) {
        return false;
    }
    if (openings_.empty() || record->kind != RecordKind::changes || commands->kind != RecordKind::commands ||
        scenes->kind != RecordKind::scenes || (entries_.empty() && entry.world.kind != RecordKind::world)) {
        throw std::runtime_error("its records are out of order");
    }
    entry.changes = *record;
    entry.commands = *commands;
    entry.scenes = *scenes;
    const auto moments = static_cast<int>(changes_of(entry).size());
    if (moments == 0 || length_ > max_length) {
        throw std::runtime_error("its length is out of range");
    }
    length_ += moments;
    entries_.push_back(entry);
    return true;
}

Replay Replay::load(const std::filesystem::path& file) {
    std::string bytes = read_file(file, max_mib);
    try {
        return Replay(std::move(bytes));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}: {}", to_utf8(file), error.what()));
    }
}

std::vector<Moment> Replay::changes_of(const Entry& entry) {
    std::vector<Moment> moments;
    read_track(entry.changes, change_track, moments);
    return moments;
}

std::vector<Moment> Replay::moments_of(const Entry& entry) {
    std::vector<Moment> moments = changes_of(entry);
    read_track(entry.scenes, scene_track, moments);
    return moments;
}

void Replay::add_commands(const Entry& entry, std::vector<Moment>& moments) {
    read_track(entry.commands, command_track, moments);
}

} // namespace shardmaze
