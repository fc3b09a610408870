cmake_minimum_required(VERSION 3.25)
project(dots LANGUAGES CXX)

if(NOT COMMAND cluemill_add_plugin)
  find_package(cluemill 1 REQUIRED COMPONENTS sdk)
endif()

cluemill_add_plugin(dots dots.cpp)
cluemill_add_type(dots.toml)
cluemill_add_locales(locales)
