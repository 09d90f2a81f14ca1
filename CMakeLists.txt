cmake_minimum_required(VERSION 3.24)
project(Shardmaze VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

include(cmake/Libraries.cmake)
include(cmake/Modules.cmake)
include(cmake/Embed.cmake)

add_subdirectory(src)
add_subdirectory(tests/bench)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
