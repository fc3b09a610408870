# The two promises: what was stored with a release keeps opening, and what was written against it keeps working.
# A release's folder never changes. It holds stored files, the flags and headers, the SDK's headers in include/,
# and in project/ the sources of a plugin and of embedding programs.
add_library(latin_1_0 MODULE 1.0/project/latin.cpp)
target_include_directories(latin_1_0 PRIVATE 1.0/include)
set_target_properties(latin_1_0 PROPERTIES PREFIX "" OUTPUT_NAME latin CXX_VISIBILITY_PRESET hidden)
cluemill_add_type(1.0/project/latin.toml)

cluemill_test(released .)
add_dependencies(released_test latin_1_0 latin)

cluemill_script_test(released installed.sh every_header_is_installed_and_compiles frozen_sources_build_and_work)
