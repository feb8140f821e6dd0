# doctest's folder alone: the rest of its prefix holds native headers, which Emscripten must not see.
add_library(doctest_main STATIC main.cpp)
target_include_directories(doctest_main SYSTEM PUBLIC "${NOVIKOFF_DOCTEST_DIR}")
target_include_directories(doctest_main PUBLIC .)

# One program for each layer, from the folder of its name.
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
  add_test(NAME ${layer} COMMAND ${layer}_tests WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endfunction()

novikoff_tests(core)
novikoff_tests(homework)
novikoff_tests(workbench)
novikoff_tests(ui)
target_sources(workbench_tests PRIVATE breast_cancer.cpp)
target_sources(ui_tests PRIVATE breast_cancer.cpp)
