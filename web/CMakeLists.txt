# The library as WebAssembly, with the requests that the page makes of it. `web/build` runs this.

# Emscripten must not see the system's C library, so it gets the header-only libraries through a
# folder of links.
set(linked_headers ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${linked_headers})
foreach(header boost/version.hpp fmt/format.h hwy/highway.h nlohmann/json.hpp xxhash.h)
  string(REGEX REPLACE "/.*" "" name ${header})
  find_path(ZECK_HEADERS_${name} ${header} PATHS /usr/local/include /usr/include
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${ZECK_HEADERS_${name}}/${name} ${linked_headers}/${name} SYMBOLIC)
endforeach()

function(zeck_configure_web_target target optimisation)
  zeck_configure_target(${target})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
  target_include_directories(${target} PRIVATE .)
  target_include_directories(${target} SYSTEM PRIVATE ${linked_headers})
  # WebAssembly's vectors cannot shift each lane by its own amount, as the kernel does.
  target_compile_definitions(${target} PRIVATE FMT_HEADER_ONLY HWY_COMPILE_ONLY_SCALAR NDEBUG)
  target_compile_options(${target} PRIVATE ${optimisation} -msimd128 -fwasm-exceptions)
  zeck_share_precompiled_headers(${target} ${optimisation})
endfunction()

# All but the solvers take little time to run, and compile faster for size.
function(zeck_configure_layer target is_light)
  if(target MATCHES "^zeck_(bits|lengths|multisets|nim|search|slots|solve|strategies|tiers)$")
    zeck_configure_web_target(${target} -O2)
  else()
    zeck_configure_web_target(${target} -Os)
  endif()
endfunction()
include(../cmake/Layers.cmake)
# The page writes no DIMACS, and engine/sat_solver.cpp stands in for CaDiCaL.
set(stealing ${PROJECT_SOURCE_DIR}/src/proofs/stealing)
set_source_files_properties(${stealing}/dimacs.cpp ${stealing}/sat.cpp PROPERTIES HEADER_FILE_ONLY ON)

zeck_folder_sources(request_sources web engine)
add_executable(engine ${request_sources})
zeck_add_layers(engine native_links lengths play prove survey)
zeck_configure_web_target(engine -Os)
# Linking at -O1 leaves out Binaryen's slow passes.
target_link_options(engine PRIVATE -O1 -fwasm-exceptions --no-entry -Wl,--strip-all
  -sMODULARIZE -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString -sWASM_BIGINT)
