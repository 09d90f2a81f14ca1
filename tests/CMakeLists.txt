find_package(Catch2 REQUIRED)
include(Catch)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp support/*.cpp)
add_executable(shardmaze-tests ${sources})
target_include_directories(shardmaze-tests PRIVATE .)
target_link_libraries(shardmaze-tests PRIVATE shardmaze_app nlohmann_json::nlohmann_json Catch2::Catch2WithMain)
if(NOT MSVC)
    # The time goes in the game's code; optimising the assertions round it would double the build.
    target_compile_options(shardmaze-tests PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
catch_discover_tests(shardmaze-tests)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME "The real program answers real keys and a real mouse"
             COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/app/play_in_xvfb" $<TARGET_FILE:shardmaze>)
    set_tests_properties("The real program answers real keys and a real mouse" PROPERTIES TIMEOUT 300 RUN_SERIAL ON)
endif()
