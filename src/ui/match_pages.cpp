#include "shardmaze/ui/match_pages.hpp"

#include "shardmaze/net/messages.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/ui/mode_words.hpp"
#include "shardmaze/ui/sheet.hpp"
#include "shardmaze/ui/text_page.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

constexpr std::size_t max_password_bytes = 64;
constexpr std::size_t max_address_bytes = 100;

/// Edits `value` in place.
TextPage::Question question_for(std::string title, std::string help, std::string& value,
                                std::size_t max_bytes) {
    return {std::move(title), std::move(help), value, max_bytes,
            [&value](const std::string& answer) { value = answer; }};
}

TextPage::Question port_question(int& port) {
    return {"PORT", "Those who join need it, unless it is the usual one or they find the game on the LAN",
            std::to_string(port), 5, [&port](const std::string& answer) {
                const std::optional<int> number = parse_number(trimmed(answer), 1, UINT16_MAX);
                if (!number) {
                    throw std::invalid_argument("a port is a number from 1 to 65535");
                }
                port = *number;
            }};
}

std::string password_note(const std::string& password) {
    return password.empty() ? "None" : "Set";
}

Row match_mode_row(Mode& mode) {
    return {.label = "Game",
            .note = mode_rules[mode].is_versus ? capitalised(mode_names[mode])
                                               : "Co-op " + capitalised(mode_names[mode]),
            .adjust = [&mode](int step) {
                do {
                    mode = stepped(mode, step);
                } while (mode_rules[mode].admit == nullptr);
            }};
}

} // namespace

void MatchSetupPage::start() {
    const Settings& settings = services_.profile.settings();
    const bool is_versus = mode_rules[mode_].is_versus;
    const GameSetup setup{.seed = seed_,
                          .mode = mode_,
                          .difficulty = settings.difficulty,
                          .seats = GameSetup::max_seats,
                          .bots = is_versus ? settings.match.bots.value : 0,
                          .has_teams = is_versus && settings.match.has_teams,
                          .kill_limit = settings.match.kill_limit.value};
    go(company_ == Company::bots
           ? Destination(setup)
           : HostMatch{setup, static_cast<std::uint16_t>(settings.match.port), password_});
}

void MatchSetupPage::show(const Canvas& canvas, const MenuInput& input) {
    Settings& settings = services_.profile.settings();
    MatchSettings& match = settings.match;
    const bool is_hosted = company_ == Company::network;
    std::vector<Row> rows{{.label = is_hosted ? "Start hosting" : "Start",
                           .choose = [this] { start(); },
                           .help = is_hosted
                                       ? "Others can join at any time, and the match goes on if you leave"
                                       : std::string(words_for(mode_).pitch)}};
    if (is_hosted) {
        rows.push_back(match_mode_row(mode_));
    }
    if (mode_rules[mode_].is_versus) {
        rows.push_back({.label = "Sides",
                        .note = match.has_teams ? "Two teams" : "Free for all",
                        .adjust = [&match](int /*step*/) {
                            match.has_teams = !match.has_teams;
                            match.kill_limit.set(usual_kill_limit(match.has_teams));
                        }});
        rows.push_back(
            slider_row("Bots", match.bots, is_hosted ? "Each person who joins takes a bot's place" : "", ""));
        rows.push_back(
            slider_row("Kills to win", match.kill_limit, "A match also ends after ten minutes", ""));
    }
    rows.push_back(choice_row("Difficulty", settings.difficulty, difficulty_names,
                              mode_rules[mode_].is_versus ? "How well the bots play" : ""));
    if (is_hosted) {
        rows.push_back({.label = "Port",
                        .note = std::to_string(match.port),
                        .choose = opener<TextPage>(services_, port_question(match.port))});
        rows.push_back(
            {.label = "Password",
             .note = password_note(password_),
             .choose = opener<TextPage>(services_, question_for("PASSWORD", "Leave it empty to let anyone in",
                                                                password_, max_password_bytes))});
    }
    const Sheet sheet(canvas, is_hosted ? "HOST A MATCH" : "FORTS",
                      {.body_height = is_hosted ? Sheet::full_height : 240});
    menu_.run(canvas, input, {.area = sheet.body(), .pitch = 48, .font = Font::medium}, rows);
    sheet.footer(menu_, rows);
    if (sheet.offer_back(input)) {
        go(Back{});
    }
}

void NetworkPage::look_for_games() {
    try {
        next_question_ = std::chrono::steady_clock::now() + std::chrono::seconds{1};
        if (!(finder_ ? *finder_ : finder_.emplace()).ask()) {
            throw std::runtime_error("this machine is on no network to look for games on");
        }
    } catch (const std::runtime_error& error) {
        finder_.reset();
        services_.notices.warn(capitalised(error.what()));
    }
}

void NetworkPage::show(const Canvas& canvas, const MenuInput& input) {
    if (finder_ && std::chrono::steady_clock::now() > next_question_) {
        look_for_games();
    }
    MatchSettings& match = services_.profile.settings().match;
    const auto edit_address = opener<TextPage>(
        services_, question_for("ADDRESS", "A name or IPv4 address, with :PORT if that is not the usual one",
                                match.address, max_address_bytes));
    std::vector<Row> rows{
        {.label = "Host a match...",
         .choose = opener<MatchSetupPage>(services_, MatchSetupPage::Company::network, seed_),
         .help = "Up to ten players: Forts, or co-op Rounds and Arena"},
        {.label = "Your name",
         .note = match.name,
         .choose = opener<TextPage>(services_, question_for("YOUR NAME", "", match.name, max_name_bytes))},
        {.label = "Password to join with",
         .note = password_note(password_),
         .choose = opener<TextPage>(services_, question_for("PASSWORD", "Only if the match has one",
                                                            password_, max_password_bytes))},
        {.label = "Address",
         .note = match.address.empty() ? "Not set" : match.address,
         .choose = edit_address},
        {.label = "Join that address",
         .choose = match.address.empty() ? edit_address : link(JoinMatch{match.address, password_}),
         .help = "The address of anyone in the match will do"},
        {.label = "Find LAN games", .note = finder_ ? "Looking..." : "", .choose = [this] {
             finder_.reset();
             look_for_games();
         }}};
    for (const auto& [address, listing] : finder_ ? finder_->games() : std::map<Address, Listing>{}) {
        rows.push_back(
            {.label = fmt::format("    {}'s {}", listing.host_name, capitalised(mode_names[listing.mode])),
             .note = fmt::format("{} of {}{}{}", listing.people, GameSetup::max_seats,
                                 listing.has_password ? ",  password" : "",
                                 listing.version == network_version() ? "" : ",  another version"),
             .choose = link(JoinMatch{address.text(), password_}),
             .help = address.text()});
    }
    const Sheet sheet(canvas, "NETWORK PLAY", {.body_height = finder_ ? Sheet::full_height : 288});
    menu_.run(canvas, input, {.area = sheet.body(), .pitch = 48, .font = Font::medium}, rows);
    sheet.footer(menu_, rows);
    if (sheet.offer_back(input)) {
        go(Back{});
    }
}

void JoiningPage::show(const Canvas& canvas, const MenuInput& input) {
    const Sheet sheet(canvas, "JOINING", {.body_height = 100});
    sheet.remark("Waiting for " + address_);
    if (sheet.offer_back(input) || !is_joining_()) {
        go(Back{});
    }
}

} // namespace shardmaze
