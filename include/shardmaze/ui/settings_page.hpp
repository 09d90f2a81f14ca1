#pragma once

#include "shardmaze/ui/page.hpp"

#include <chrono>

namespace shardmaze {

Row grid_controls_row(ControlSettings& controls);

/// Changes the profile's settings in place.
class SettingsPage final : public Page {
public:
    enum class Section : std::uint8_t { controls, bindings, display, view, hud, sound, count };

    explicit SettingsPage(Services services) : services_(services) {}

    std::string_view name() const override { return "settings"; }
    bool is_lively() const override { return true; }
    bool takes_any_input() const override { return binding_.has_value(); }

private:
    /// Waiting for the input to put in a slot.
    struct Binding {
        Action action{};
        Slot slot{};
        /// A pad has no button to spare for cancelling.
        std::chrono::steady_clock::time_point deadline;
    };

    void show(const Canvas& canvas, const MenuInput& input) override;
    std::vector<Row> section_rows();
    std::vector<Row> binding_rows();
    void await_binding(const Binding& binding, const MenuInput& input);

    Services services_;
    Section section_ = Section::controls;
    Menu menu_;
    std::optional<Binding> binding_;
};

} // namespace shardmaze
