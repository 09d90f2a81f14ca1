find_package(Catch2 REQUIRED)
include(Catch)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp support/*.cpp)
# A unity build compiles each folder as one.
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}")
endforeach()
add_executable(shardmaze-tests ${sources})
set_target_properties(shardmaze-tests PROPERTIES UNITY_BUILD_MODE GROUP)
target_include_directories(shardmaze-tests PRIVATE .)
target_link_libraries(shardmaze-tests PRIVATE shardmaze_app nlohmann_json::nlohmann_json shardmaze::stb Catch2::Catch2WithMain)
if(NOT MSVC)
    # The time goes in the game's code; optimising the assertions round it would double the build.
    target_compile_options(shardmaze-tests PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
target_compile_definitions(shardmaze-tests PRIVATE SHARDMAZE_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
# CMake splits a name at a semicolon, and Catch2 2 would pass both halves without running anything.
set(must_run FAIL_REGULAR_EXPRESSION "No test cases matched")
catch_discover_tests(shardmaze-tests TEST_SPEC "~[opengl]~[soak]" PROPERTIES ${must_run})
catch_discover_tests(shardmaze-tests TEST_SPEC "[opengl]" PROPERTIES LABELS opengl ${must_run})

add_subdirectory(fuzz)
add_executable(scribe store/scribe.cpp)
target_link_libraries(scribe PRIVATE shardmaze_store)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME "Kills, a full disk and a second copy lose nothing that was stored"
             COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/store/kill_while_saving" $<TARGET_FILE:scribe>)
    foreach(script app/play_in_xvfb app/shell_in_xvfb net/ten_processes net/two_windows)
        add_test(NAME "The real program passes ${script}"
                 COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${script}" $<TARGET_FILE:shardmaze>)
        set_tests_properties("The real program passes ${script}" PROPERTIES TIMEOUT 300 RUN_SERIAL ON SKIP_RETURN_CODE 77)
    endforeach()
endif()
