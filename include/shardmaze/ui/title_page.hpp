#pragma once

#include "shardmaze/ui/page.hpp"

namespace shardmaze {

/// The first menu. It opens on Rounds, so that Enter starts a run.
class TitlePage final : public Page {
public:
    /// `seed` is what the seed field holds, and outlasts the page.
    TitlePage(Services services, std::optional<Seed>& seed);

    std::string_view name() const override { return ""; }
    void refresh() override;

private:
    void show(const Canvas& canvas, const MenuInput& input) override;
    std::vector<Row> continue_rows();
    std::vector<Row> rows();
    Seed seed() const { return seed_ ? *seed_ : Seed::fresh(); }
    void start(Mode mode);
    void set_seed(const std::string& text);
    void use_clipboard(const MenuInput& input);

    Services services_;
    std::optional<Seed>& seed_;
    std::vector<SavedRun> runs_;
    Menu menu_;
};

} // namespace shardmaze
