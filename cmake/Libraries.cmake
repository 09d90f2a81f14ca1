# Every library comes from the system. scripts/setup names the Debian packages.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(cereal REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SDL2 REQUIRED)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

# Its CMake target's name differs between versions, and it is only headers.
find_path(UTF8CPP_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
add_library(utf8 INTERFACE)
target_include_directories(utf8 SYSTEM INTERFACE "${UTF8CPP_DIR}")

find_path(IMGUI_BACKENDS_DIR imgui_impl_opengl3.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
target_include_directories(PkgConfig::imgui INTERFACE "${IMGUI_BACKENDS_DIR}")

find_file(SHARDMAZE_FONT Play-Bold.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/play TTF REQUIRED)

find_program(GLAD_GENERATOR glad REQUIRED)
set(glad_dir "${PROJECT_BINARY_DIR}/glad")
add_custom_command(
    OUTPUT "${glad_dir}/src/gl.c" "${glad_dir}/include/glad/gl.h"
    COMMAND "${GLAD_GENERATOR}" --quiet --reproducible --api gl:core=3.3 --extensions= --out-path "${glad_dir}" c
    VERBATIM)
add_library(glad STATIC "${glad_dir}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad_dir}/include")
