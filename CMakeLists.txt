cmake_minimum_required(VERSION 3.22)
project(zeck VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Solver and prover for Fibonacci nim and the Zeckendorf game")

option(ZECK_BUILD_PROGRAM "Build the zeck program" ${PROJECT_IS_TOP_LEVEL})
option(ZECK_INSTALL "Add the rules for cmake --install and cpack" ${ZECK_BUILD_PROGRAM})
option(ZECK_BUILD_PYTHON "Build the Python module" OFF)
option(ZECK_BUILD_TESTS "Build the tests" OFF)
option(ZECK_FUZZ "Link the fuzz targets with libFuzzer" OFF)
option(ZECK_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/Targets.cmake)
if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()
include(cmake/Dependencies.cmake)

# Each folder uses only those before it.
set(library_folders support numerals nim game solve lengths check prove play report claims)
zeck_folder_sources(library_sources src ${library_folders})
# Highway includes this file once for each instruction set, so it has to stand alone.
set_source_files_properties(src/solve/bits/kernel.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
add_library(zeck_library STATIC ${library_sources})
add_library(zeck::zeck ALIAS zeck_library)
set_target_properties(zeck_library PROPERTIES
  OUTPUT_NAME zeck EXPORT_NAME zeck POSITION_INDEPENDENT_CODE ON)
target_compile_features(zeck_library PUBLIC cxx_std_20)
target_include_directories(zeck_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
zeck_configure_target(zeck_library)
zeck_link_dependencies(zeck_library)
target_precompile_headers(zeck_library PRIVATE ${zeck_heavy_headers})

if(ZECK_BUILD_PROGRAM OR ZECK_BUILD_TESTS)
  find_package(CLI11 REQUIRED)
  zeck_folder_sources(cli_sources src cli)
  list(FILTER cli_sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(zeck_cli STATIC ${cli_sources})
  target_link_libraries(zeck_cli PUBLIC zeck_library fmt::fmt PRIVATE CLI11::CLI11)
  zeck_configure_target(zeck_cli)
  # It only reads options and prints, so more would just lengthen the first build.
  target_compile_options(zeck_cli PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:None>:-O0>)

  add_executable(zeck src/cli/main.cpp)
  target_link_libraries(zeck PRIVATE zeck_cli)
  zeck_configure_target(zeck)
endif()

if(ZECK_INSTALL)
  include(cmake/Install.cmake)
endif()

if(ZECK_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(ZECK_BUILD_PYTHON)
  add_subdirectory(python)
endif()
