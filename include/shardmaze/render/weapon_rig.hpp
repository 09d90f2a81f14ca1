#pragma once

#include "shardmaze/core/easing.hpp"
#include "shardmaze/render/draw_list.hpp"

namespace shardmaze {

/// The weapon in the player's hands: sway, bob, recoil, switching, sights and muzzle flash.
///
/// It is drawn in front of everything, through a lens of its own, so it never pokes into a wall and keeps its
/// shape at any field of view.
class WeaponRig {
public:
    void notice(const Events& events, const Scene& scene);
    /// Fills `hands`, whose positions are relative to the eye.
    void update(const Scene& scene, const Camera& camera, const Viewing& viewing, Seconds elapsed,
                DrawList& hands);

    /// The points in the world that lie behind the muzzle and the breech on the screen.
    Vec3 muzzle() const { return muzzle_; }
    Vec3 breech() const { return breech_; }

private:
    void animate(const Scene& scene, Seconds elapsed);
    void draw_flash(DrawList& hands, Vec3 muzzle, const glm::mat3& axes, Colour colour, float strength) const;

    Weapon shown_ = Weapon::pulse;
    /// 1 when out of sight.
    float lowered_ = 0;
    float aim_ = 0;
    float bob_ = 0;
    float lift_ = 0;
    float since_shot_ = 1;
    float seconds_ = 0;
    std::uint64_t shots_ = 0;
    Vec2 sway_{};
    std::optional<View> last_view_;
    Spring recoil_{24};
    Spring dip_{12};
    Vec3 muzzle_{};
    Vec3 breech_{};
};

} // namespace shardmaze
