#include "shardmaze/render/camera.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace shardmaze {

glm::mat4 Camera::view_projection(float near_distance) const {
    const Vec2 half = Vec2{aspect, 1} * (half_height * near_distance);
    return glm::frustum(-half.x, half.x, -half.y, half.y, near_distance, far_distance) *
           glm::translate(glm::mat4(glm::transpose(orientation)), -position);
}

std::optional<Vec2> Camera::project(Vec3 point) const {
    const Vec3 local = (point - position) * orientation;
    if (local.z > -0.05f) {
        return std::nullopt;
    }
    return 0.5f + Vec2{local.x / aspect, -local.y} / (-2 * local.z * half_height);
}

glm::mat3 orientation_of(float yaw_radians, float pitch_radians, float roll_radians) {
    glm::mat4 rotation = glm::rotate(glm::mat4(1), -yaw_radians, up);
    rotation = glm::rotate(rotation, pitch_radians, {1, 0, 0});
    return glm::rotate(rotation, -roll_radians, {0, 0, 1});
}

} // namespace shardmaze
