# Plugins that are at fault, for faults_test.cpp.
cluemill_add_plugin(broken broken.cpp)
cluemill_add_plugin(no_entry no_entry.c)
cluemill_add_plugin(unresolved unresolved.c)
add_dependencies(cli_test broken no_entry unresolved)
