#include "shardmaze/replay/labels.hpp"

#include "shardmaze/replay/records.hpp"
#include "shardmaze/sim/snapshot.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

/// Of the whole replay. Adding a field to a track, an event, or a member to an enumeration that a track
/// holds, makes a new format.
constexpr int replay_format = 1;

void fields(Form& form, Opening& opening) {
    form.line("game_version", opening.game_version);
    form.line("rules", opening.rules);
    form.line("date", opening.date);
    form.choice("standing", opening.standing, standing_names);
    if (form.has("player", opening.continues.has_value())) {
        Checkpoint& checkpoint = opening.continues ? *opening.continues : opening.continues.emplace();
        fields(form, checkpoint);
        opening.setup = checkpoint.setup;
    } else {
        fields(form, opening.setup);
    }
    int seat = static_cast<int>(opening.viewer);
    form.number("seat", seat, 0, opening.setup.seats - 1);
    opening.viewer = static_cast<PlayerId>(seat);
}

void fields(Form& form, Claim& claim) {
    fields(form, claim.result);
    form.line("hash", claim.hash);
}

std::string encode_label(RecordKind kind, auto& label) {
    return make_record(kind, Form::write(replay_format, [&](Form& form) { fields(form, label); }));
}

template <class Label>
Label decode_label(std::string_view payload) {
    Label label;
    Form::read(payload, replay_format, Form::Gaps::refused, [&](Form& form) { fields(form, label); });
    return label;
}

} // namespace

Claim claim_of(const Game& game, PlayerId viewer) {
    return {result_of(game, viewer), fmt::format("{:016x}", hash_of(game))};
}

std::string encode(Opening opening) {
    return encode_label(RecordKind::start, opening);
}

std::string encode(Claim claim) {
    return encode_label(RecordKind::end, claim);
}

Opening decode_opening(std::string_view payload) {
    return decode_label<Opening>(payload);
}

Claim decode_claim(std::string_view payload) {
    return decode_label<Claim>(payload);
}

} // namespace shardmaze
