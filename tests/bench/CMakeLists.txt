file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(shardmaze-bench ${sources} ../support/fake_match.cpp)
target_link_libraries(shardmaze-bench PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> shardmaze_app nlohmann_json::nlohmann_json)
target_include_directories(shardmaze-bench PRIVATE ..)
