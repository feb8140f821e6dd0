# doctest's folder alone: the rest of its prefix holds native headers, which Emscripten must not see.
add_library(doctest_main STATIC main.cpp)
target_include_directories(doctest_main SYSTEM PUBLIC "${NOVIKOFF_DOCTEST_DIR}")
target_include_directories(doctest_main PUBLIC .)

# One program for each layer, from the folder of its name. The cases that match a pattern after the layer are run apart
# from the others, so that two cores can share a long program.
function(novikoff_tests layer)
  file(GLOB sources CONFIGURE_DEPENDS "${layer}/*.cpp")
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE novikoff::${layer} doctest_main)
  target_compile_options(${layer}_tests PRIVATE ${NOVIKOFF_WARNINGS})
  if(EMSCRIPTEN)
    # The package's own "type" would make Node read a .js program as an ES module. A light link is seconds faster.
    set_target_properties(${layer}_tests PROPERTIES SUFFIX .cjs)
    target_link_options(${layer}_tests PRIVATE -O1 -sEXIT_RUNTIME -sNODERAWFS)
  endif()
  set(place WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  if(ARGN)
    add_test(NAME ${layer} COMMAND ${layer}_tests "--test-case-exclude=${ARGN}" ${place})
    add_test(NAME ${layer}_apart COMMAND ${layer}_tests "--test-case=${ARGN}" ${place})
    set_tests_properties(${layer} ${layer}_apart PROPERTIES COST 100) # so that they start first
  else()
    add_test(NAME ${layer} COMMAND ${layer}_tests ${place})
  endif()
endfunction()

novikoff_tests(core)
novikoff_tests(homework)
novikoff_tests(workbench)
novikoff_tests(ui *NaN*)
target_sources(workbench_tests PRIVATE breast_cancer.cpp)
target_sources(ui_tests PRIVATE breast_cancer.cpp)
