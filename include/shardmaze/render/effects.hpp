#pragma once

#include "shardmaze/render/draw_list.hpp"
#include "shardmaze/render/quality.hpp"
#include "shardmaze/render/shards.hpp"
#include "shardmaze/render/visibility.hpp"
#include "shardmaze/render/weapon_rig.hpp"

namespace shardmaze {

/// What events leave behind for a moment: shards, sparks, shells, flashes, beams and scorch marks.
class Effects {
public:
    /// `scene` is from before the events, so it still has the pose of whatever they killed.
    void notice(const Events& events, const Scene& scene, const WeaponRig& weapon);
    void update(const World& world, const QualitySpec& quality, float dt);
    /// `flash_strength` scales every sudden light. Returns the number of shards drawn.
    int draw(const Visibility& visibility, const QualitySpec& quality, float flash_strength,
             DrawList& list) const;

    /// World time since the start, for animation.
    float seconds() const { return seconds_; }

private:
    struct Life {
        float length = 0;
        float age = 0;
        float left() const { return 1 - age / length; }
    };
    struct Spark {
        Life life;
        Vec3 position;
        Vec3 velocity;
        Colour colour;
    };
    struct Shell {
        Life life;
        Vec3 position;
        Vec3 velocity;
        Colour colour;
    };
    /// A light, with a glow and a spreading ring if their radii are not zero.
    struct Flash {
        Life life;
        Light light;
        float glow_radius = 0;
        float ring_radius = 0;
    };
    struct Beam {
        Life life;
        Vec3 from;
        Vec3 to;
        Colour colour;
        float radius;
    };
    /// On its way to the camera.
    struct Coin {
        Life life;
        Vec3 position;
    };
    struct Scorch {
        Life life;
        Vec3 position;
        Vec3 normal;
        Colour colour;
    };

    void on(const WeaponFired& shot, const Scene& scene, const WeaponRig& weapon);
    void on(const BeamFlashed& beam, const Scene& scene, const WeaponRig& weapon);
    void on(const EnemyKilled& kill, const Scene& scene);
    void on(const BlockBroken& broken, const Scene& scene);
    void on(const PlayerHurt& hurt, const Scene& scene);
    void on(const PlayerKilled& kill, const Scene& scene);
    void on(const GhostChangedMood& change);
    void on(const PickupTaken& taken);
    void on(const ShotStruckWall& strike);
    void on(const EnemyHit& hit);
    void on(const EnemyChangedState& change);
    void on(const Exploded& blast);
    void on(const BlockPlaced& placed);
    void on(News news);
    void spray(Vec3 position, Vec3 drift, float speed, Colour colour, int count);

    Shards shards_;
    std::vector<Spark> sparks_;
    std::vector<Shell> shells_;
    std::vector<Flash> flashes_;
    std::vector<Beam> beams_;
    std::vector<Scorch> scorches_;
    std::vector<Coin> coins_;
    Random random_;
    float seconds_ = 0;
    /// That of the quality at the last update.
    Detail debris_ = Detail::full;
};

} // namespace shardmaze
