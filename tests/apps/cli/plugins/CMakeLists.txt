# Plugins that are at fault, for faults_test.cpp.
cluemill_add_plugin(broken broken.cpp)
add_library(no_entry MODULE no_entry.c)
set_target_properties(no_entry PROPERTIES PREFIX "")
cluemill_add_plugin(unresolved unresolved.c)

# For outputs_test.cpp.
add_library(no_links MODULE no_links.c)
set_target_properties(no_links PROPERTIES PREFIX "")
add_dependencies(cli_test broken no_entry no_links unresolved)
