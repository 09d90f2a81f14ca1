# Runs when the portable component is installed. Copies the libraries that a desktop may lack beside the program,
# each with its licence.
set(root "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")

# These must be the desktop's own, because its graphics driver and its sound and display servers share them.
set(desktop_libraries
    "^ld-linux" "^lib(c|m|dl|pthread|rt|gcc_s|stdc\\+\\+|zstd|bsd|md|asound|pulse|drm|gbm|xkbcommon)\\.so"
    "^lib(X11|Xext|Xcursor|Xi|Xfixes|Xrandr|wayland-[a-z]+)\\.so")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${root}/shardmaze" RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES ${desktop_libraries})

function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

file(MAKE_DIRECTORY "${root}/lib")
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE "${library}" "${root}/lib/${name}")
    run(patchelf --set-rpath "$ORIGIN" "${root}/lib/${name}")

    run(dpkg-query --search "*/${CMAKE_LIBRARY_ARCHITECTURE}*/${name}")
    string(REGEX MATCH "^[^:]+" package "${output}")
    file(COPY_FILE "/usr/share/doc/${package}/copyright" "${root}/licences/${package}")
    run(dpkg-query --show "--showformat=\${source:Package}/\${source:Version}" "${package}")
    file(APPEND "${root}/licences/SOURCES" "lib/${name}: https://snapshot.debian.org/package/${output}/\n")
endforeach()
run(patchelf --set-rpath "$ORIGIN/lib" "${root}/shardmaze")

# Debian's copyright files cite these by name.
file(COPY /usr/share/common-licenses DESTINATION "${root}/licences")
