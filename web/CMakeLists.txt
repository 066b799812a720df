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

zeck_folder_sources(sources src support numerals nim game solve lengths play report)
# The page shows no proofs and no graphs.
list(FILTER sources EXCLUDE REGEX "/report/(.*/)?(proof|claim|[^/]*graph)[^/]*$")
zeck_folder_sources(request_sources web engine)
set_source_files_properties(../src/solve/bits/kernel.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O2)

add_executable(engine ${sources} ${request_sources})
zeck_configure_target(engine)
set_target_properties(engine PROPERTIES UNITY_BUILD ON)
target_compile_features(engine PRIVATE cxx_std_20)
target_include_directories(engine PRIVATE ${PROJECT_SOURCE_DIR}/include .)
target_include_directories(engine SYSTEM PRIVATE ${linked_headers})
target_compile_definitions(engine PRIVATE FMT_HEADER_ONLY HWY_COMPILE_ONLY_STATIC NDEBUG)
target_compile_options(engine PRIVATE -Os -msimd128 -fwasm-exceptions)
# Linking at -O1 leaves out Binaryen's slow passes.
target_link_options(engine PRIVATE -O1 -fwasm-exceptions --no-entry -Wl,--strip-all
  -sMODULARIZE -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString -sWASM_BIGINT)
