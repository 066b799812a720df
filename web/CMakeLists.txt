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
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include .)
  target_include_directories(${target} SYSTEM PRIVATE ${linked_headers})
  # WebAssembly's vectors cannot shift each lane by its own amount, as the kernel does.
  target_compile_definitions(${target} PRIVATE FMT_HEADER_ONLY HWY_COMPILE_ONLY_SCALAR NDEBUG)
  target_compile_options(${target} PRIVATE ${optimisation} -msimd128 -fwasm-exceptions)
endfunction()

zeck_folder_sources(solver_sources src nim game solve lengths)
set_source_files_properties(../src/solve/bits/kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(engine_solvers OBJECT ${solver_sources})
zeck_configure_web_target(engine_solvers -O2)

# The rest takes little time to run, and compiles faster for size. The page shows no proofs or graphs.
zeck_folder_sources(other_sources src support numerals play report)
list(FILTER other_sources EXCLUDE REGEX "/report/(.*/)?(proof|claim|[^/]*graph)[^/]*$")
zeck_folder_sources(request_sources web engine)
add_executable(engine $<TARGET_OBJECTS:engine_solvers> ${other_sources} ${request_sources})
zeck_configure_web_target(engine -Os)
# Linking at -O1 leaves out Binaryen's slow passes.
target_link_options(engine PRIVATE -O1 -fwasm-exceptions --no-entry -Wl,--strip-all
  -sMODULARIZE -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString -sWASM_BIGINT)
