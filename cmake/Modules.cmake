set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_library(shardmaze_options INTERFACE)
target_include_directories(shardmaze_options INTERFACE "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(shardmaze_options INTERFACE SHARDMAZE_VERSION="${PROJECT_VERSION}")
if(WIN32)
    target_compile_definitions(shardmaze_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
endif()
if(MSVC)
    target_compile_options(shardmaze_options INTERFACE /W4 /fp:precise /utf-8 /bigobj)
else()
    # A fused multiply-add rounds differently from two operations, and would make games differ between machines.
    target_compile_options(shardmaze_options INTERFACE
        -ffp-contract=off -fno-math-errno
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
        # Clang blames the caller for a deprecated call inside GCC 12's std::stable_sort.
        $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endif()

# shardmaze_module(NAME [USES module...] [PUBLIC library...] [PRIVATE library...])
# builds src/NAME/*.cpp as the library shardmaze_NAME.
function(shardmaze_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE")
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
    list(TRANSFORM arg_USES PREPEND shardmaze_)
    add_library(shardmaze_${name} STATIC ${sources})
    target_link_libraries(shardmaze_${name}
        PUBLIC shardmaze_options ${arg_USES} ${arg_PUBLIC}
        PRIVATE ${arg_PRIVATE})
endfunction()
