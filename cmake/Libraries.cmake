# Every library comes from a package: Debian's, which scripts/setup names, or those in vcpkg.json.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(cereal REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SDL2 REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

# shardmaze_find(NAME HEADER [LIBRARY]) is for those that each package manager describes in its own way.
function(shardmaze_find name header)
    add_library(shardmaze::${name} INTERFACE IMPORTED)
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name} REQUIRED)
    target_include_directories(shardmaze::${name} INTERFACE "${${name}_INCLUDE_DIR}")
    if(ARGN)
        find_library(${name}_LIBRARY ${ARGN} REQUIRED)
        target_link_libraries(shardmaze::${name} INTERFACE "${${name}_LIBRARY}")
    endif()
endfunction()

shardmaze_find(utf8cpp utf8.h)
shardmaze_find(stb stb_image.h)
shardmaze_find(enet enet/enet.h enet)
if(WIN32)
    target_link_libraries(shardmaze::enet INTERFACE ws2_32 winmm)
endif()

# Debian builds stb as a library, which its ImGui needs too. Elsewhere it is only headers.
find_library(stb_LIBRARY stb)
if(NOT stb_LIBRARY)
    file(CONFIGURE OUTPUT stb.c CONTENT "#include <stb_image.h>\n#include <stb_image_write.h>\n")
    add_library(stb_code STATIC "${PROJECT_BINARY_DIR}/stb.c")
    target_include_directories(stb_code SYSTEM PRIVATE "${stb_INCLUDE_DIR}")
    target_compile_definitions(stb_code PRIVATE STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION)
    set(stb_LIBRARY stb_code)
endif()
target_link_libraries(shardmaze::stb INTERFACE "${stb_LIBRARY}")

shardmaze_find(imgui imgui.h imgui)
target_link_libraries(shardmaze::imgui INTERFACE shardmaze::stb)

find_file(SHARDMAZE_FONT Play-Bold.ttf PATHS /usr/share/fonts "$ENV{HOME}/Library/Fonts"
          PATH_SUFFIXES truetype/play TTF NO_CMAKE_FIND_ROOT_PATH REQUIRED)

find_program(GLAD_GENERATOR glad REQUIRED)
set(glad_dir "${PROJECT_BINARY_DIR}/glad")
add_custom_command(
    OUTPUT "${glad_dir}/src/gl.c" "${glad_dir}/include/glad/gl.h"
    COMMAND "${GLAD_GENERATOR}" --quiet --reproducible --api gl:core=3.3 --extensions=GL_ARB_ES2_compatibility
            --out-path "${glad_dir}" c
    VERBATIM)
add_library(glad STATIC "${glad_dir}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_dir}/include")
