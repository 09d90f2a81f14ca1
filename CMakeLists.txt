cmake_minimum_required(VERSION 3.24)
project(Shardmaze VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

include(cmake/Libraries.cmake)
include(cmake/Modules.cmake)
include(cmake/Embed.cmake)

add_subdirectory(src)
add_subdirectory(tests/bench)
include(cmake/Package.cmake)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
