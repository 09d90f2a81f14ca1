# The simulation alone with the tests that pin its hashes, for compilers and processors that have no build of the
# libraries. It takes their headers from this machine. scripts/check-release runs it.
cmake_minimum_required(VERSION 3.24)
project(ShardmazeGolden LANGUAGES CXX)
cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../..")
include(../../cmake/Modules.cmake)

target_compile_definitions(shardmaze_options INTERFACE FMT_HEADER_ONLY XXH_INLINE_ALL)
target_compile_options(shardmaze_options INTERFACE "SHELL:-idirafter /usr/include" "SHELL:-idirafter /usr/include/utf8cpp")
set_source_files_properties(../../src/core/image.cpp PROPERTIES HEADER_FILE_ONLY ON)
foreach(module core maze world nav sim bot)
    shardmaze_module(${module} USES ${previous})
    set(previous ${module})
endforeach()

file(CONFIGURE OUTPUT main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
add_executable(golden "${PROJECT_BINARY_DIR}/main.cpp" ../sim/determinism_test.cpp ../maze/generator_test.cpp)
set_target_properties(golden PROPERTIES UNITY_BUILD OFF)
target_include_directories(golden PRIVATE ..)
target_compile_options(golden PRIVATE -O0)
target_link_libraries(golden PRIVATE shardmaze_bot)
