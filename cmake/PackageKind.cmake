# CPack reads this once for each generator, to learn which component it packs.
if(CPACK_GENERATOR STREQUAL "TGZ")
    set(component portable)
else()
    set(component system)
endif()
list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build_folder)
set(CPACK_INSTALL_CMAKE_PROJECTS "${build_folder};Shardmaze;${component};/")
