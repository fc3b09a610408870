cmake_minimum_required(VERSION 3.25)
project(written_for_1_0 LANGUAGES CXX)
find_package(cluemill 1 REQUIRED COMPONENTS sdk engine)

cluemill_add_plugin(latin latin.cpp)
cluemill_add_type(latin.toml)

foreach(program embed tour)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE cluemill::engine)
endforeach()
