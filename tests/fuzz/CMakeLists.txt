# One libFuzzer program for each source. scripts/fuzz runs them at length, on an engine that reports its coverage;
# the tests here only keep them working.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/engine)
  target_link_libraries(fuzz_${name} PRIVATE cluemill::engine)
  target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  # The plugins report their coverage to the program that loads them.
  set_target_properties(fuzz_${name} PROPERTIES ENABLE_EXPORTS ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  add_dependencies(fuzz_${name} cluemill_plugins)
  add_test(NAME fuzz.${name} COMMAND fuzz_${name} -runs=200 -seed=1 -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict)
endforeach()
