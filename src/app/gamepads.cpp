#include "shardmaze/app/gamepads.hpp"

#include "shardmaze/core/overloaded.hpp"

namespace shardmaze {

Rumble rumble_of(const Feed& feed) {
    const Viewpoint& viewer = feed.after.viewer;
    Rumble rumble;
    const auto feel = [&](bool is_felt, float heavy, float light, int milliseconds) {
        if (is_felt) {
            rumble = {std::max(rumble.heavy, saturate(heavy)), std::max(rumble.light, saturate(light)),
                      std::max(rumble.time, std::chrono::milliseconds{milliseconds})};
        }
    };
    dispatch(feed.events,
             Overloaded{[&](const WeaponFired& shot) {
                            const float kick = weapon_specs[shot.weapon].recoil_degrees / 5;
                            feel(shot.player == viewer.player, kick * 0.8f, 0.25f + kick,
                                 50 + static_cast<int>(90 * kick));
                        },
                        [&](const PlayerHurt& hurt) {
                            feel(hurt.player == viewer.player, 0.4f + static_cast<float>(hurt.damage) / 40,
                                 0.4f, hurt.health_left > 0 ? 200 : 700);
                        },
                        [&](const PlayerLanded& landing) {
                            feel(landing.player == viewer.player && landing.speed > 10, landing.speed / 30, 0,
                                 90);
                        },
                        [&](const Exploded& blast) {
                            const float nearness =
                                1 - glm::distance(blast.position, viewer.eye) / (4 * blast.radius);
                            feel(nearness > 0, nearness, nearness / 2, 260);
                        }});
    feel(viewer.thrusting, 0.12f, 0.08f, 50);
    return rumble;
}

void Gamepads::handle(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) {
            pads_.emplace_back(pad, SDL_GameControllerClose);
        }
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        std::erase_if(pads_,
                      [](const auto& pad) { return SDL_GameControllerGetAttached(pad.get()) == SDL_FALSE; });
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN) {
        last_used_ = event.cbutton.which;
    } else if (event.type == SDL_CONTROLLERAXISMOTION &&
               std::abs(event.caxis.value) > SDL_JOYSTICK_AXIS_MAX / 3) {
        last_used_ = event.caxis.which;
    }
}

void Gamepads::shake(const Rumble& rumble, float strength) const {
    SDL_GameController* pad = SDL_GameControllerFromInstanceID(last_used_);
    if (pad != nullptr && strength > 0 && rumble.time.count() > 0) {
        const auto speed = [&](float share) { return static_cast<Uint16>(share * strength * UINT16_MAX); };
        SDL_GameControllerRumble(pad, speed(rumble.heavy), speed(rumble.light),
                                 static_cast<Uint32>(rumble.time.count()));
    }
}

} // namespace shardmaze
