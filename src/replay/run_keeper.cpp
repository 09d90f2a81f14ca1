#include "shardmaze/replay/run_keeper.hpp"

#include "shardmaze/replay/replay.hpp"
#include "shardmaze/sim/snapshot.hpp"
#include "shardmaze/store/replay_shelf.hpp"
#include "shardmaze/store/scores.hpp"

#include <fstream>
#include <list>

namespace shardmaze {
namespace {

constexpr const char* replay_failure = "The replay was not saved";

std::string now_text() {
    return time_text(std::chrono::system_clock::now());
}

/// Nothing if it is gone or unreadable. The run goes on all the same, with a replay that starts here.
std::optional<Replay> replay_so_far(const DataFolder& folder, const GameId& id) {
    try {
        return Replay::load(folder.file(Shelf::replays, id.text()));
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

} // namespace

/// The open copies of one replay. One that fails is dropped, and stays playable as far as it got.
class RunKeeper::Files {
public:
    void open(const std::filesystem::path& path, std::string_view first_bytes) {
        files_.push_back({path, std::ofstream(path, std::ios::binary)});
        write(std::prev(files_.end()), first_bytes);
    }

    void append(std::string_view bytes) {
        std::exception_ptr failure;
        for (auto file = files_.begin(); file != files_.end();) {
            try {
                write(file++, bytes);
            } catch (const std::runtime_error&) {
                failure = std::current_exception();
            }
        }
        if (failure) {
            std::rethrow_exception(failure);
        }
    }

    /// The replay that this one continues is whole, and all of it is in this one.
    bool supersedes_earlier = false;

private:
    struct File {
        std::filesystem::path path;
        std::ofstream stream;
    };

    void write(std::list<File>::iterator file, std::string_view bytes) {
        if (!(file->stream << bytes).flush()) {
            std::list<File> dropped;
            dropped.splice(dropped.end(), files_, file);
            fail_to_write(file->path);
        }
    }

    std::list<File> files_;
};

RunKeeper::RunKeeper(Clerk& clerk, const Keeping& keeping, const Game& game, PlayerId viewer,
                     Standing standing, const std::optional<SavedRun>& continued)
    : clerk_(clerk), folder_(keeping.folder), viewer_(viewer), standing_(standing),
      files_(std::make_shared<Files>()) {
    if (keeping.copy) {
        files_->open(*keeping.copy, replay_signature);
    }
    if (continued) {
        earlier_id_ = continued->id;
    }
    if (folder_) {
        // A continued run moves to new files, since another copy of the game may still be writing the old.
        clerk_.post(replay_failure, [folder = *folder_, id = id_, earlier_id = earlier_id_, files = files_] {
            const auto earlier = earlier_id ? replay_so_far(folder, *earlier_id) : std::nullopt;
            mark_prunable(folder, id);
            files->open(folder.file_to_write(Shelf::replays, id.text()),
                        earlier ? earlier->sound_bytes() : replay_signature);
            files->supersedes_earlier = earlier && earlier->claim();
        });
    }
    open(game, continued);
    if (folder_) {
        clerk_.post("Old replays were not removed",
                    [folder = *folder_, id = id_] { prune_replays(folder, id); });
    }
}

void RunKeeper::open(const Game& game, const std::optional<SavedRun>& continued) {
    const Opening opening{.date = now_text(),
                          .standing = standing_,
                          .setup = game.setup,
                          .viewer = viewer_,
                          .continues = continued ? std::optional(continued->checkpoint) : std::nullopt};
    write([opening, snapshot = game.is_match() && game.tick > Ticks{} ? save_snapshot(game) : ""] {
        return encode(opening) + (snapshot.empty() ? "" : make_record(RecordKind::snapshot, snapshot));
    });
    note(game, {});
}

void RunKeeper::restart(const Game& game, PlayerId viewer) {
    if (!files_) {
        return;
    }
    write([stretch = recorder_.break_off()] { return stretch ? encode(*stretch) : ""; });
    viewer_ = viewer;
    open(game, std::nullopt);
}

void RunKeeper::note(const Game& game, std::span<const Command> commands) {
    if (!files_) {
        return;
    }
    for (Stretch& stretch : recorder_.note(game, viewer_, commands)) {
        write([stretch = std::move(stretch)]() mutable { return encode(std::move(stretch)); });
    }
    // The replay is written first, so that it always reaches the round that the saved run starts at.
    if (const auto checkpoint = checkpoint_of(game)) {
        save(*checkpoint);
    } else if (contains(game.events, News::game_over)) {
        end_run(game);
    }
}

void RunKeeper::finish(const Game& game) {
    if (!files_) {
        return;
    }
    write([stretch = recorder_.finish(game, viewer_), claim = claim_of(game, viewer_)] {
        return (stretch ? encode(*stretch) : "") + encode(claim);
    });
    files_.reset();
}

void RunKeeper::write(std::function<std::string()> encode) {
    clerk_.post(replay_failure, [files = files_, encode = std::move(encode)] { files->append(encode()); });
}

void RunKeeper::save(const Checkpoint& checkpoint) {
    if (!folder_) {
        return;
    }
    const SavedRun run{id_, now_text(), standing_, checkpoint};
    clerk_.post("The run was not saved", [folder = *folder_, run, earlier_id = earlier_id_, files = files_] {
        save_run(folder, run);
        if (earlier_id) {
            erase_run(folder, *earlier_id);
        }
        if (earlier_id && files->supersedes_earlier) {
            discard_replay(folder, *earlier_id);
        }
    });
}

void RunKeeper::end_run(const Game& game) {
    if (!folder_) {
        return;
    }
    if (standing_ == Standing::ranked) {
        const Score score{id_, game.setup, result_of(game, viewer_), now_text()};
        clerk_.post("The score was not saved", [folder = *folder_, score] { add_score(folder, score); });
    }
    clerk_.post("The saved run was not removed", [folder = *folder_, id = id_, earlier_id = earlier_id_] {
        erase_run(folder, id);
        erase_run(folder, earlier_id.value_or(id));
    });
}

} // namespace shardmaze
