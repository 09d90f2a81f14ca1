#pragma once

#include "shardmaze/net/discovery.hpp"
#include "shardmaze/ui/page.hpp"

namespace shardmaze {

// The pages that lead into a match.

/// Sets up Forts against bots, or any match to host.
class MatchSetupPage final : public Page {
public:
    enum class Company : std::uint8_t { bots, network };

    MatchSetupPage(Services services, Company company, Seed seed)
        : services_(services), company_(company), seed_(std::move(seed)) {}
    std::string_view name() const override { return company_ == Company::bots ? "forts" : "host"; }

private:
    void show(const Canvas& canvas, const MenuInput& input) override;
    void start();

    Services services_;
    Company company_;
    Seed seed_;
    Mode mode_ = Mode::forts;
    std::string password_;
    Menu menu_;
};

/// No socket opens until the player asks it to look for games, or to join or host one.
class NetworkPage final : public Page {
public:
    NetworkPage(Services services, Seed seed) : services_(services), seed_(std::move(seed)) {}
    std::string_view name() const override { return "network play"; }

private:
    void show(const Canvas& canvas, const MenuInput& input) override;
    void look_for_games();

    Services services_;
    Seed seed_;
    std::string password_;
    std::optional<Finder> finder_;
    std::chrono::steady_clock::time_point next_question_;
    Menu menu_;
};

/// It closes by itself once `is_joining` is false.
class JoiningPage final : public Page {
public:
    JoiningPage(std::string address, std::function<bool()> is_joining)
        : address_(std::move(address)), is_joining_(std::move(is_joining)) {}
    std::string_view name() const override { return "joining"; }

private:
    void show(const Canvas& canvas, const MenuInput& input) override;

    std::string address_;
    std::function<bool()> is_joining_;
};

} // namespace shardmaze
