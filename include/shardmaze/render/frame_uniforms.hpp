#pragma once

#include "shardmaze/render/stage.hpp"

namespace shardmaze {

/// Matches the Frame block of shaders/common.glsl, which says what each field holds.
struct FrameUniforms {
    glm::mat4 view_projection{};
    glm::mat4 world_to_shadow{};
    glm::vec4 eye{};
    glm::vec4 pixel{};
    glm::vec4 grid_origin{};
    glm::vec4 grid_scale{};
    std::array<glm::vec4, 4> zones{};
    glm::vec4 wall{};
    glm::vec4 ground{};
    glm::vec4 panels{};
    glm::vec4 ambient{};
    glm::vec4 moonlight{};
    glm::vec4 moon_direction{};
    glm::vec4 fog{};
    glm::vec4 zenith{};
    glm::vec4 nebula{};
    glm::vec4 corona{};
    glm::vec4 eclipse{};
    Visibility::Skyline skyline{};

    FrameUniforms(const Frame& frame, Point target_size);
    /// `mirror` turns the world upside down, as the floor sees it.
    void look_through(const Camera& camera, bool mirror = false);
};

} // namespace shardmaze
