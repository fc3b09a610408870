# The engine as it is without files, threads and CaDiCaL: the core's objects, which the full engine has compiled
# already, with the no_* twins and the plugins. Every object is linked, used or not.
find_package(tomlplusplus REQUIRED)
list(JOIN CLUEMILL_CORNERS | corners)
cluemill_engine_sources(twins ${CLUEMILL_CORNERS})
list(FILTER twins INCLUDE REGEX "/no_(${corners})/")
list(TRANSFORM twins PREPEND ${PROJECT_SOURCE_DIR}/engine/)
add_executable(portable portable.cpp ${twins}
  "$<FILTER:$<TARGET_OBJECTS:cluemill_engine>,EXCLUDE,cluemill_engine\\.dir/.*/(${corners})/>")
cluemill_embed(portable built_in_types ${PROJECT_SOURCE_DIR}/puzzles *.toml)
add_dependencies(portable cluemill_engine)
target_include_directories(portable PRIVATE ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR}/engine/include)

# These two are cluemill::static_plugins, but for its link to the full engine.
target_link_libraries(portable PRIVATE cluemill_plugin_registration cluemill_plugin_archive)
get_target_property(libraries cluemill_engine LINK_LIBRARIES)
list(REMOVE_ITEM libraries Boost::headers ${CMAKE_DL_LIBS} Threads::Threads ${CADICAL_LIBRARY})
# libpng's archive has its reader of files in one object with that of memory, and fopen would count as the core's.
list(TRANSFORM libraries REPLACE ".*${PNG_ARCHIVE}.*" ${PNG_LIBRARY})
target_link_libraries(portable PRIVATE ${libraries})

cluemill_script_test(portable portable.sh
  the_core_does_the_main_job the_core_needs_no_corners_symbol the_core_configures_without_boost_and_cadical)
