#pragma once

#include "shardmaze/sim/modes.hpp"

namespace shardmaze {

struct Viewpoint {
    PlayerId player{};
    Vec3 eye{};
    View view;
    Vec3 velocity{};
    float metres_run = 0;
    float recoil_degrees = 0;
    bool on_ground = true;
    bool crouching = false;
    bool aiming = false;
    bool thrusting = false;
    bool alive = true;

    /// The player of a camera that belongs to nobody.
    static constexpr PlayerId nobody{255};
};

/// A player seen from outside.
struct PlayerPose {
    PlayerId player{};
    Vec3 feet{};
    View view;
    float metres_run = 0;
    float speed = 0;
    Weapon weapon = Weapon::pulse;
    bool crouching = false;
    bool on_ground = true;
    bool thrusting = false;
    Team team = Team::south;
    bool is_opponent = false;
    bool is_shielded = false;
    /// In co-op, and how far along getting up is.
    bool is_down = false;
    float revival = 0;
};

/// A line of a match's scoreboard.
struct Contender {
    PlayerId player{};
    std::string name;
    Team team = Team::south;
    bool is_bot = false;
    bool wants_rematch = false;
    int score = 0;
    int kills = 0;
    int deaths = 0;
};

struct EnemyPose {
    EntityId id{};
    EnemyKind kind = EnemyKind::stalker;
    Vec3 position{};
    Angle facing;
    /// Metres walked, and metres a second.
    float stride = 0;
    float speed = 0;
    EnemyState state = EnemyState::hunting;
    /// From 0 to 1 through a state that has a set length.
    float progress = 0;
    /// 1 just after a hit, falling to 0.
    float flinch = 0;
    bool chilled = false;
};

struct GhostPose {
    GhostKind kind = GhostKind::direct;
    GhostMood mood = GhostMood::hunting;
    Vec3 position{};
    Angle facing;
    float metres_moved = 0;
    /// Rises from 0 to 1 as its fright wears off.
    float recovery = 0;
};

struct ShotPose {
    EntityId id{};
    ShotKind kind = ShotKind::bullet;
    Vec3 position{};
    Vec3 direction{};
    float metres_flown = 0;
    bool from_own_gun = false;
};

struct PickupPose {
    EntityId id{};
    PickupKind kind = PickupKind::health;
    Vec3 position{};
    bool expiring = false;
};

/// A flare that is about to fall.
struct FlarePose {
    Vec3 position{};
    float radius = 0;
    float progress = 0;
};

/// What the interface shows. Shares run from 0 to 1.
struct Status {
    static constexpr int low_health = 30;
    int health = 0;
    int armour = 0;
    int bricks = 0;
    int enemies_left = 0;
    int coins_left = 0;
    /// Of a capsule's time.
    float capsule_share = 0;
    /// Of the way to respawning or being revived.
    float comeback_share = 0;
    int multiplier = 1;
    float streak_share = 0;
    float focus_share = 0;
    std::optional<float> fuel_share;
    std::optional<float> boss_share;
    float spread_degrees = 0;
    Weapon weapon = Weapon::pulse;
    EnumArray<Weapon, Gun> guns;
    EnumArray<PowerUp, WorldTime> power_ups;
    Upgrades upgrades;
    std::vector<Upgrade> offer;
    Tally tally;

    bool is_badly_hurt() const { return health <= low_health; }
    bool has(PowerUp power_up) const { return power_ups[power_up] > 0.0_s; }
};

/// All that one player can see and hear at one instant. Pictures, sound and interface read this and the
/// events, and never the game.
struct Scene {
    GameSetup setup;
    Ticks tick{};
    int round = 1;
    WorldTime round_time{};
    Phase phase = Phase::fighting;
    WorldTime phase_time{};
    bool in_focus = false;
    /// 1 is black.
    float fade = 0;

    /// Belongs to whoever made the scene, and always shows the latest tick.
    const World* world = nullptr;
    Viewpoint viewer;
    /// Empty unless it is a match.
    std::vector<Contender> contenders;
    EnumArray<Team, int> team_kills;
    /// Other than the viewer.
    std::vector<PlayerPose> players;
    /// These three are sorted by id.
    std::vector<EnemyPose> enemies;
    std::vector<ShotPose> shots;
    std::vector<PickupPose> pickups;
    std::vector<GhostPose> ghosts;
    std::vector<FlarePose> flares;
    std::vector<Cell> brick_preview;
    Status status;

    bool is_armed() const { return mode_rules[setup.mode].is_armed; }
    /// World seconds to a real second.
    float time_scale() const { return in_focus ? 0.25f : 1; }
};

/// `player` may be predicted ahead of the game.
Scene make_scene(const Game& game, const Player& player);

inline Scene make_scene(const Game& game, PlayerId viewer) {
    return make_scene(game, game[viewer]);
}

/// The scene at `share` of the way from one tick to the next. What exists in `next` alone stands as it is
/// there.
Scene interpolate(const Scene& previous, const Scene& next, float share);

/// The same instant from a camera of its own, which sees the viewer too.
Scene seen_from(Scene scene, Vec3 eye, View view);

/// Null if it is not in the list.
template <class Pose>
const Pose* find_pose(const std::vector<Pose>& poses, EntityId id) {
    const auto found = std::ranges::lower_bound(poses, id, {}, &Pose::id);
    return found != poses.end() && found->id == id ? &*found : nullptr;
}

} // namespace shardmaze
