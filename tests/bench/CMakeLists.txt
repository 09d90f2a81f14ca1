file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(shardmaze-bench ${sources})
target_link_libraries(shardmaze-bench PRIVATE shardmaze_bot nlohmann_json::nlohmann_json Threads::Threads)
