# The library's folders, lowest first. Each is a target that can include only the folders that it
# uses: any other header of ours is shadowed by one that stops the compiler.

file(GLOB_RECURSE zeck_private_headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src
  ${PROJECT_SOURCE_DIR}/src/*.hpp)
file(GLOB zeck_public_headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include
  ${PROJECT_SOURCE_DIR}/include/zeck/*.hpp)

# zeck_layer(AREA/FOLDER [LIGHT] [USES folders] [HEADERS public headers that it may include]
#            [LINKS libraries])
# A light folder leaves the long loops to others, and gains little by being optimised.
function(zeck_layer path)
  cmake_path(GET path FILENAME folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg LIGHT "" "USES;HEADERS;LINKS")
  if(folder IN_LIST ZECK_LIGHT_FOLDERS)
    set(arg_LIGHT TRUE)
  endif()
  set(below ${folder})
  set(headers ${arg_HEADERS})
  foreach(used IN LISTS arg_USES)
    list(APPEND below ${zeck_below_${used}})
    list(APPEND headers ${zeck_headers_${used}})
  endforeach()
  list(REMOVE_DUPLICATES below)
  set(zeck_below_${folder} ${below} PARENT_SCOPE)
  set(zeck_headers_${folder} ${headers} PARENT_SCOPE)
  set(zeck_links_${folder} ${arg_LINKS} PARENT_SCOPE)
  set(zeck_folders ${zeck_folders} ${folder} PARENT_SCOPE)

  set(barred ${PROJECT_BINARY_DIR}/barred/${folder})
  foreach(header IN LISTS zeck_private_headers zeck_public_headers)
    string(REGEX MATCH "^([^/]+)/([^./]+)" parts ${header})
    set(allowed ${below})
    if(CMAKE_MATCH_1 STREQUAL zeck)
      set(allowed ${headers})
    endif()
    if(CMAKE_MATCH_2 IN_LIST allowed)
      file(REMOVE ${barred}/${header})
    else()
      file(CONFIGURE OUTPUT ${barred}/${header}
        CONTENT "#error src/${path} may not include ${header}: see cmake/Layers.cmake\n")
    endif()
  endforeach()

  zeck_folder_sources(sources src ${path})
  add_library(zeck_${folder} OBJECT EXCLUDE_FROM_ALL ${sources})
  target_include_directories(zeck_${folder} PRIVATE ${barred})
  zeck_configure_layer(zeck_${folder} ${arg_LIGHT})
endfunction()

# Gives a target the code of these folders and of all below them, and says what that must link.
function(zeck_add_layers target links)
  set(folders "")
  foreach(folder IN LISTS ARGN)
    list(APPEND folders ${zeck_below_${folder}})
  endforeach()
  list(REMOVE_DUPLICATES folders)
  set(libraries "")
  foreach(folder IN LISTS folders)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:zeck_${folder}>)
    list(APPEND libraries ${zeck_links_${folder}})
  endforeach()
  set(${links} ${libraries} PARENT_SCOPE)
endfunction()

# Some folders see the types of every result, but use no folder that solves.
set(results solve strategy simulate lengths check safe_set weights prove explain play nim take_rule claims
  picture)

zeck_layer(base/support HEADERS context error LINKS fmt::fmt)
zeck_layer(base/sequences USES support HEADERS numbers)
zeck_layer(base/system USES support LINKS Iconv::Iconv Threads::Threads)
zeck_layer(base/numerals USES sequences system HEADERS factor)

zeck_layer(games/arena USES support HEADERS arena numbers position seats)
zeck_layer(games/multisets USES arena sequences HEADERS family game notation)
zeck_layer(games/pieces USES multisets)
zeck_layer(games/conditions LIGHT USES numerals HEADERS take_rule)
zeck_layer(games/takeaway USES arena conditions HEADERS nim)
zeck_layer(games/notation LIGHT USES pieces numerals)

zeck_layer(solvers/search USES arena)
zeck_layer(solvers/nim USES search takeaway)
zeck_layer(solvers/tiers USES multisets system)
zeck_layer(solvers/bits USES numerals search tiers HEADERS solve LINKS hwy::hwy)
zeck_layer(solvers/slots USES pieces search tiers HEADERS solve)
zeck_layer(solvers/ordered USES bits pieces)
zeck_layer(solvers/solve USES ordered slots)
zeck_layer(solvers/cluster USES notation solve)

zeck_layer(proofs/check USES multisets search HEADERS check safe_set weights)
zeck_layer(proofs/groundwork LIGHT USES check notation solve HEADERS prove explain)
zeck_layer(proofs/stealing USES groundwork LINKS ${CADICAL_LIBRARY})
zeck_layer(proofs/safe_sets USES groundwork)
zeck_layer(proofs/families USES safe_sets)
zeck_layer(proofs/weights LIGHT USES groundwork)
zeck_layer(proofs/lean LIGHT USES nim safe_sets stealing)
zeck_layer(proofs/prove LIGHT USES families stealing weights)

zeck_layer(studies/strategies USES check notation solve HEADERS simulate strategy)
zeck_layer(studies/lengths USES strategies HEADERS lengths)
zeck_layer(studies/play LIGHT USES nim strategies HEADERS play)
zeck_layer(studies/claims LIGHT USES lengths nim prove HEADERS claims)

zeck_layer(faces/report LIGHT USES check notation HEADERS ${results})
zeck_layer(faces/pictures LIGHT USES report)
zeck_layer(faces/survey LIGHT USES nim pictures solve)
zeck_layer(faces/graphviz LIGHT USES notation HEADERS picture)
zeck_layer(faces/settings LIGHT USES notation HEADERS ${results})
