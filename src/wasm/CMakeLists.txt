# Reading arguments and writing results, for both modules.
add_library(bindings STATIC bindings/arguments.cpp bindings/classifier_value.cpp bindings/lending.cpp
                            bindings/settings_value.cpp bindings/values.cpp)
target_include_directories(bindings PUBLIC bindings)
target_compile_options(bindings PRIVATE ${NOVIKOFF_WARNINGS} -Oz)
target_link_libraries(bindings PUBLIC novikoff::core)

# An ES module with its types, from the sources in the folder of the same name. Embind's glue is written at link time,
# so that pages need no 'unsafe-eval'. Any allocation that fails aborts, which web/shared/memory.ts turns into an error.
function(novikoff_module name)
  file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
  add_executable(${name} ${sources})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/modules")
  target_compile_options(${name} PRIVATE ${NOVIKOFF_WARNINGS})
  target_link_options(${name} PRIVATE -lembind -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
                                      -sEMBIND_AOT -sABORTING_MALLOC --no-entry --emit-tsd=${name}.d.ts)
endfunction()

novikoff_module(solvers)
target_link_libraries(solvers PRIVATE bindings novikoff::homework)
set_source_files_properties(solvers/homework.cpp PROPERTIES COMPILE_OPTIONS -Oz)
# It is handed its bytes, in Node too, and then starts synchronously.
target_link_options(solvers PRIVATE -sENVIRONMENT=web -sWASM_ASYNC_COMPILATION=0)

novikoff_module(playground)
target_link_libraries(playground PRIVATE bindings novikoff::ui imgui_webgl)
# A page waits for all of it. The core is compiled for speed all the same.
target_compile_options(playground PRIVATE -Oz)
target_link_options(playground PRIVATE -Oz -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
                                       -sGL_TRACK_ERRORS=0 -sEXPORTED_RUNTIME_METHODS=specialHTMLTargets)
# The build divides it in two by its functions' names, and then drops them.
target_link_options(playground PRIVATE --profiling-funcs)
