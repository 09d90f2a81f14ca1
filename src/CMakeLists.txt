shardmaze_module(core PUBLIC glm::glm PRIVATE fmt::fmt shardmaze::stb PkgConfig::xxhash shardmaze::utf8cpp)
shardmaze_module(maze USES core)
shardmaze_module(importer USES maze PRIVATE fmt::fmt)
shardmaze_module(world USES maze)
shardmaze_module(nav USES world)
shardmaze_module(sim USES nav PRIVATE cereal::cereal)
shardmaze_module(bot USES sim)
shardmaze_module(scene USES sim)
shardmaze_module(store USES importer scene PUBLIC Threads::Threads PRIVATE fmt::fmt tomlplusplus::tomlplusplus PkgConfig::zstd)
shardmaze_module(replay USES store PRIVATE fmt::fmt)
shardmaze_module(net USES bot store PRIVATE fmt::fmt shardmaze::enet)

shardmaze_module(render USES scene PUBLIC glad PRIVATE fmt::fmt)

file(GLOB render_assets CONFIGURE_DEPENDS ../shaders/* ../assets/textures/*.png)
shardmaze_embed(shardmaze_render render_asset ${render_assets})

shardmaze_module(audio USES scene PUBLIC PkgConfig::openal)
target_compile_definitions(shardmaze_audio PRIVATE AL_ALEXT_PROTOTYPES)

shardmaze_module(ui USES net render replay PRIVATE fmt::fmt shardmaze::imgui)
file(GLOB mazes CONFIGURE_DEPENDS ../assets/mazes/*.txt)
shardmaze_embed(shardmaze_ui ui_asset "${SHARDMAZE_FONT}" ${mazes})

shardmaze_module(app USES bot audio ui
    PUBLIC SDL2::SDL2 CLI11::CLI11 fmt::fmt Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json)

shardmaze_embed(shardmaze_app app_asset "${PROJECT_SOURCE_DIR}/assets/icon/shardmaze.png")

add_executable(shardmaze WIN32 main.cpp $<$<PLATFORM_ID:Windows>:${PROJECT_SOURCE_DIR}/assets/desktop/shardmaze.rc>)
target_link_libraries(shardmaze PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> shardmaze_app)
