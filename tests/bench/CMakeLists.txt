# Times what only the page uses, without a page.
add_executable(workbench_bench workers/workbench.cpp)
set_target_properties(workbench_bench PROPERTIES SUFFIX .cjs)
target_link_libraries(workbench_bench PRIVATE novikoff::workbench)
target_compile_options(workbench_bench PRIVATE ${NOVIKOFF_WARNINGS})
target_link_options(workbench_bench PRIVATE -O1 -sEXIT_RUNTIME)
