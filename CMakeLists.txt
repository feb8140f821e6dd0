cmake_minimum_required(VERSION 3.28)
project(novikoff VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Results must be the same on every machine, so no operation is fused or reordered.
add_compile_options(-ffp-contract=off)
if(EMSCRIPTEN)
  # Eigen reaches WebAssembly SIMD through Emscripten's SSE headers.
  add_compile_options(-msimd128 -msse4.2)
  add_link_options(-Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()
set(NOVIKOFF_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers)

# A layer is a folder of src/ and a target. It sees its own headers and those of the layers that it links, and no
# others: an include against the grain does not compile.
function(novikoff_layer name type)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
  set(headers "${PROJECT_BINARY_DIR}/include/${name}")
  file(MAKE_DIRECTORY "${headers}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${name}" "${headers}/${name}" SYMBOLIC)
  add_library(novikoff_${name} ${type} ${sources})
  add_library(novikoff::${name} ALIAS novikoff_${name})
  target_include_directories(novikoff_${name} PUBLIC "${headers}")
  target_compile_features(novikoff_${name} PUBLIC cxx_std_23)
  target_compile_options(novikoff_${name} PRIVATE ${NOVIKOFF_WARNINGS})
endfunction()

if(NOT TARGET Eigen3::Eigen)
  find_package(Eigen3 5 REQUIRED NO_MODULE)
endif()
novikoff_layer(core STATIC)
target_link_libraries(novikoff_core PRIVATE Eigen3::Eigen)
# A page waits for all of the core, so only the files that hold its long loops are compiled for speed.
target_compile_options(novikoff_core PRIVATE $<$<CONFIG:Release>:-Os>)
set(hot
    bounds/squared_hinge data/dataset data/extent geometry/hull learn/learners learn/online/dual_trainer
    learn/online/float32_prefilter learn/online/observers learn/svm/kkt learn/svm/smo learn/svm/smo_selection
    learn/svm/smo_fast_path learn/svm/smo_single learn/svm/shrinking/packed_points learn/svm/shrinking/pair_search
    learn/svm/shrinking/decay learn/svm/shrinking/free_step
    learn/svm/shrinking/shrinking_smo learn/soft_margin/interior_point learn/soft_margin/narrowing
    learn/soft_margin/tempering
    margin/active_set/columns margin/active_set/row_space margin/certificate/fixed_point margin/problem model/kernel
    model/metrics model/model numeric/big_float numeric/products
    numeric/row_products margin/gram/gram_factor learn/online/error_counter)
list(TRANSFORM hot REPLACE "(.+)" "src/core/\\1.cpp")
set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

# Another project gets the core alone. The headers do exact arithmetic too, so its own code must not fuse either.
if(NOT PROJECT_IS_TOP_LEVEL)
  target_compile_options(novikoff_core INTERFACE -ffp-contract=off)
  include(scripts/released_headers.cmake)
  target_include_directories(novikoff_core INTERFACE "${released_headers}")
  return()
endif()

# The page fetches this layer only when it is wanted. Boost's folder holds its headers and no others.
novikoff_layer(homework STATIC)
target_link_libraries(novikoff_homework PUBLIC novikoff::core)
target_include_directories(novikoff_homework SYSTEM PRIVATE "${NOVIKOFF_BOOST_DIR}")
target_compile_definitions(novikoff_homework PRIVATE BOOST_MP_STANDALONE)
target_compile_options(novikoff_homework PRIVATE $<$<CONFIG:Release>:-Oz>)
set_source_files_properties(src/homework/exact/rational.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

novikoff_layer(workbench STATIC)
target_link_libraries(novikoff_workbench PUBLIC novikoff::core)
# It takes in the CSV files with #embed, which C++ has only from 2026.
set_source_files_properties(src/workbench/document/real_data.cpp PROPERTIES COMPILE_OPTIONS -Wno-c23-extensions)

include(scripts/imgui.cmake)
novikoff_layer(ui STATIC)
target_link_libraries(novikoff_ui PUBLIC novikoff::workbench imgui)
# A page waits for all of this, so only the files that go through every point or pixel are compiled for speed.
target_compile_options(novikoff_workbench PRIVATE $<$<CONFIG:Release>:-Oz>)
target_compile_options(novikoff_ui PRIVATE $<$<CONFIG:Release>:-Oz>)
set(looping paint/pen paint/score_grid paint/vote_scan plot/layers/points_layer plot/layers/regions plot/layers/scatter
            plot/paint/painter plot/picture plot/slacks plot/view spaces/paint/depth_order spaces/paint/shapes
            panels/tabs/losses_tab)
list(TRANSFORM looping REPLACE "(.+)" "src/ui/\\1.cpp")
set_source_files_properties(${looping} PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-Os>;-fno-lto")

if(EMSCRIPTEN)
  add_subdirectory(src/wasm)
  # Optimised as one at link time, the interface is smaller. The core and the files with long loops stay apart,
  # since it slows them.
  foreach(target novikoff_workbench novikoff_ui imgui imgui_webgl playground)
    target_compile_options(${target} PRIVATE -flto -fno-exceptions)
  endforeach()
  add_subdirectory(tests/bench)
endif()
enable_testing()
add_subdirectory(tests/unit)
