# zeck_lean_text(NAME START patterns...) makes one string for the prover of the Lean files that match,
# each from the first START to the end of its namespace. Those of a pattern come in the order of their names.
function(zeck_lean_text name start)
  set(whole "")
  foreach(pattern IN LISTS ARGN)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${pattern}.lean)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    foreach(file IN LISTS files)
      file(READ ${file} text)
      string(FIND "${text}" "${start}" first)
      string(SUBSTRING "${text}" ${first} -1 text)
      string(REPLACE "\nend Zeck\n" "" text "${text}")
      string(APPEND whole "\n${text}")
    endforeach()
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${name}.inc
    CONTENT "R\"lean(@whole@)lean\"\n" @ONLY)
endfunction()

set(library lean/Zeck)
set(own src/proofs/lean)
set(lemmas "/-! ###")
zeck_lean_text(lean_statements "/-! ##" ${library}/Statements)
zeck_lean_text(lean_lemmas ${lemmas} ${library}/Positions ${own}/lemmas/*)
zeck_lean_text(lean_weight_lemmas ${lemmas}
  ${library}/Positions ${own}/lemmas/01_rules ${library}/Weights ${library}/Lengths ${own}/weight_lemmas/*)
zeck_lean_text(lean_family_lemmas ${lemmas}
  ${library}/Positions ${own}/lemmas/0[124-8]* ${own}/family_lemmas/*)
zeck_lean_text(lean_nim_lemmas ${lemmas} ${library}/Winning ${library}/Nim/Schwenk ${library}/Nim/Lag)
target_include_directories(zeck_lean PRIVATE ${PROJECT_BINARY_DIR}/generated)
