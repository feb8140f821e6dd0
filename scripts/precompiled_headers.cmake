# The standard library's headers, parsed once for the sanitizers' build. The WebAssembly build does without, and so still
# finds a missing #include.
#
# target_precompile_headers would put the checkout's path in its output, and ccache could then share nothing between two.
set(names algorithm array bit cmath coroutine cstdint cstdlib expected functional limits map memory numbers numeric
          optional ranges span string string_view tuple utility variant vector)
list(TRANSFORM names REPLACE "(.+)" "#include <\\1>\n")
list(JOIN names "" includes)
set(header "$ENV{NOVIKOFF_TOOLS}/novikoff_standard_library.hpp")
file(CONFIGURE OUTPUT "${header}" CONTENT "${includes}")

set(output "${PROJECT_BINARY_DIR}/standard_library.pch")
separate_arguments(flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS}")
execute_process(
  COMMAND "${CMAKE_CXX_COMPILER}" ${flags} -std=c++23 -ffp-contract=off -fpch-instantiate-templates -Xclang
          -fno-pch-timestamp -c -x c++-header "${header}" -o "${output}.new"
  WORKING_DIRECTORY "$ENV{NOVIKOFF_TOOLS}" COMMAND_ERROR_IS_FATAL ANY)
file(COPY_FILE "${output}.new" "${output}" ONLY_IF_DIFFERENT)
add_compile_options("SHELL:-include-pch \"${output}\"")
