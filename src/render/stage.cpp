#include "shardmaze/render/stage.hpp"

namespace shardmaze {

void Stage::notice(const Events& events, const Scene& scene) {
    camera_.notice(events, scene);
    weapon_.notice(events, scene);
    effects_.notice(events, scene, weapon_);
}

void Stage::cut() {
    camera_ = {};
    weapon_ = {};
    effects_ = {};
}

void Stage::compose(const Scene& scene, float aspect, const QualitySpec& quality, const Viewing& viewing,
                    Seconds elapsed) {
    const Camera camera = camera_.update(scene, aspect, viewing, elapsed);
    weapon_.update(scene, camera, viewing, elapsed, frame_.hands);
    effects_.update(*scene.world, quality, elapsed.count() * scene.time_scale());

    frame_.viewing = viewing;
    frame_.world = scene.world;
    frame_.mode = scene.setup.mode;
    frame_.seconds = effects_.seconds();
    frame_.load = {};
    frame_.visibility.update(*scene.world, camera, quality.lavish);
    frame_.view.reset(camera);
    tint_palette(scene, elapsed);
    frame_.load.shards = effects_.draw(frame_.visibility, quality, viewing.flashes.factor(), frame_.view);
    cast_scene(scene, quality, weapon_.muzzle(), frame_);
    frame_.view.correct_colours(viewing.colours);
    frame_.hands.correct_colours(viewing.colours);
    gather_lights(quality);
}

/// Focus and Walk Through Walls drain the colour from the architecture, and leave enemies as they are.
void Stage::tint_palette(const Scene& scene, Seconds elapsed) {
    ease(focus_tint_, scene.in_focus ? 0.85f : 0, 9, elapsed.count());
    ease(phase_tint_, scene.status.has(PowerUp::phase) ? 0.8f : 0, 7, elapsed.count());
    frame_.palette = tinted(suited(palette_for(scene.setup, scene.round), frame_.viewing),
                            {0.25f, 0.75f, 2.2f}, phase_tint_);
    frame_.palette = tinted(frame_.palette, {0.8f, 0.68f, 1.25f}, focus_tint_);
}

void Stage::gather_lights(const QualitySpec& quality) {
    const Camera& camera = frame_.view.camera;
    std::vector<Light>& lights = frame_.view.lights;
    std::erase_if(lights,
                  [&](const Light& light) { return !frame_.visibility.sees(light.position, light.radius); });

    const auto importance = [&](const Light& light) {
        return glm::dot(light.colour, colours::white) * light.radius /
               (20 + length_squared(light.position - camera.position));
    };
    const auto kept = std::min<std::ptrdiff_t>(std::ssize(lights), quality.max_lights);
    std::ranges::nth_element(lights, lights.begin() + kept, std::greater{}, importance);
    lights.resize(kept);

    // Most of the grid lies ahead of the camera, where it will be seen.
    frame_.light_grid.reset(*frame_.world,
                            camera.position + horizontal(camera.forward()) * (LightGrid::side * 0.36f));
    for (const Light& light : lights) {
        frame_.light_grid.add(*frame_.world, light);
    }
    frame_.light_grid.finish();
    frame_.load.lights = static_cast<int>(kept);
}

} // namespace shardmaze
