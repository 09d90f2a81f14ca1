#include "shardmaze/world/body.hpp"

#include <algorithm>

namespace shardmaze {
namespace {

/// The gap that a body keeps from walls and ceilings. A slide along a wall then misses the edges between its
/// blocks by far more than rounding error, which is why nothing catches on a seam.
constexpr float skin = 0.002f;
/// The same for floors: the capsule begins this far above the feet.
constexpr float sole = 0.01f;

/// Takes away a little more than the part that points into a surface, so that rounding leaves none of it.
Vec3 deflect(Vec3 vector, Vec3 normal) {
    return vector - normal * (std::min(glm::dot(vector, normal), 0.0f) * 1.0001f);
}

class Mover {
public:
    Mover(const BodyShape& shape, const World& world, Solidity solidity)
        : shape_(shape), world_(world), solidity_(solidity) {}

    /// A level move. Where it is blocked, the same move from a step higher wins if it gets further.
    void walk(Body& body, Vec3 move, bool may_step) const {
        const Body start = body;
        if (!slide(body, move) || !may_step) {
            return;
        }
        Body stepped = start;
        rise(stepped, shape_.step_height);
        slide(stepped, move);
        const bool landed = land(stepped, stepped.feet.y - start.feet.y);
        const bool is_step =
            landed && stepped.feet.y > start.feet.y && stepped.feet.y <= start.feet.y + shape_.step_height;
        if (is_step && glm::dot(stepped.feet - body.feet, move) > 0) {
            body = stepped;
        }
    }

    /// False if a ceiling is in the way.
    bool rise(Body& body, float distance) const {
        const auto contact = probe(body, up * (distance + skin));
        body.feet.y += contact ? std::max(0.0f, contact->fraction * (distance + skin) - skin) : distance;
        return !contact;
    }

    /// Lowers the body by up to `distance`. True if it comes to stand on something.
    bool land(Body& body, float distance) const {
        const float reach = distance + sole + skin;
        const auto contact = probe(body, -up * reach);
        if (!contact) {
            body.feet.y -= distance;
            return false;
        }
        // A round base would sink over an edge and slip off. Feet are flat: they stand level with the block's
        // top.
        const float top = obstacle_at(world_, contact->cell, solidity_).box_in(contact->cell).max.y;
        const Vec3 on_top{body.feet.x, top, body.feet.z};
        if (top <= body.feet.y || !overlaps(world_, capsule_of(on_top, shape_), solidity_)) {
            body.feet = on_top;
        } else {
            body.feet.y -= std::max(0.0f, contact->fraction * reach - sole);
        }
        return true;
    }

private:
    std::optional<Contact> probe(const Body& body, Vec3 move) const {
        return sweep(world_, capsule_of(body.feet, shape_), move, solidity_);
    }

    /// True if anything was in the way that may be low enough to step onto.
    bool slide(Body& body, Vec3 move) const {
        constexpr int max_deflections = 4;
        const int over_step = floor_to_int(body.feet.y + shape_.step_height);
        bool met_step = false;
        for (int deflections = 0; deflections < max_deflections; ++deflections) {
            const auto contact = probe(body, move);
            if (!contact) {
                body.feet += move;
                break;
            }
            met_step =
                met_step ||
                !obstacle_at(world_, {contact->cell.x, over_step, contact->cell.z}, solidity_).is_full();
            // A body that is buried, and all but still, meets something with no normal.
            const float approach = std::min(glm::dot(contact->normal, move), -1e-12f);
            const float made = std::max(0.0f, contact->fraction + skin / approach);
            body.feet += move * made;
            // A level normal keeps the edge of a ledge from acting as a ramp.
            const Vec3 wall = direction_of(horizontal(contact->normal));
            move = deflect(move * (1 - made), wall);
            body.velocity = deflect(body.velocity, wall);
        }
        return met_step;
    }

    const BodyShape& shape_;
    const World& world_;
    Solidity solidity_;
};

} // namespace

Capsule capsule_of(Vec3 feet, const BodyShape& shape) {
    return {feet + up * (shape.radius + sole), shape.radius, shape.height - 2 * shape.radius - sole};
}

bool launch_from_pad(Body& body, const BodyShape& shape, const World& world) {
    constexpr float launch_speed = 16.5f;
    constexpr float headroom = 3.5f;
    if (!body.on_ground || world[cell_at(body.feet - up * 0.25f)].kind != BlockKind::pad ||
        sweep(world, capsule_of(body.feet, shape), up * headroom, Solidity::all_blocks)) {
        return false;
    }
    // Running speed would carry the body under the deck that it is meant to land on.
    body.velocity = body.velocity * 0.2f + up * launch_speed;
    body.on_ground = false;
    return true;
}

void move_body(Body& body, const BodyShape& shape, const World& world, Solidity solidity, float dt) {
    const Mover mover(shape, world, solidity);
    const bool walking = body.on_ground && body.velocity.y <= 0;
    mover.walk(body, horizontal(body.velocity) * dt, body.velocity.y <= 0);

    // Most bodies, most of the time, have a whole block right under their feet and nothing to look for.
    const Cell under = cell_at(body.feet) - Cell{0, 1, 0};
    if (walking && body.feet.y == static_cast<float>(under.y + 1) &&
        obstacle_at(world, under, solidity).is_full()) {
        body.velocity.y = 0;
        return;
    }
    if (Body lowered = body; walking && mover.land(lowered, shape.step_height)) {
        body.feet = lowered.feet;
        body.velocity.y = 0;
        return;
    }

    // The mean of the old and new speeds is exact under constant gravity, so a jump's arc does not depend on
    // dt.
    const float climb = (body.velocity.y - gravity * dt / 2) * dt;
    body.velocity.y -= gravity * dt;
    body.on_ground = climb <= 0 && mover.land(body, -climb);
    if (body.on_ground || (climb > 0 && !mover.rise(body, climb))) {
        body.velocity.y = 0;
    }
}

} // namespace shardmaze
