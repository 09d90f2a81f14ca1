# shardmaze_embed(TARGET FUNCTION file...) compiles files into TARGET and defines
#     std::string_view shardmaze::FUNCTION(std::string_view file_name);
# so that the program runs from any folder. At build time this file runs again as a script, to write that source.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(shardmaze_embed target function)
        set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
        add_custom_command(
            OUTPUT "${output}"
            COMMAND "${CMAKE_COMMAND}" "-Dfunction=${function}" "-Dfiles=${ARGN}" "-Doutput=${output}"
                    -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            VERBATIM)
        target_sources(${target} PRIVATE "${output}")
        set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endfunction()
    return()
endif()

foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    file(READ "${file}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND cases "    if (name == \"${name}\") {
        static const unsigned char bytes[] = {${bytes}};
        return {reinterpret_cast<const char*>(bytes), sizeof bytes};
    }\n")
endforeach()
file(WRITE "${output}" "#include <stdexcept>
#include <string>
#include <string_view>
namespace shardmaze {
std::string_view ${function}(std::string_view name) {
${cases}    throw std::logic_error(\"no embedded file is named \" + std::string(name));
}
}
")
