find_package(Catch2 REQUIRED)
include(Catch)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp support/*.cpp)
add_executable(shardmaze-tests ${sources})
target_include_directories(shardmaze-tests PRIVATE .)
target_link_libraries(shardmaze-tests PRIVATE shardmaze_nav Catch2::Catch2WithMain)
catch_discover_tests(shardmaze-tests)
