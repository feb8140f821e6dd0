# Dear ImGui has no build of its own. FETCHCONTENT_SOURCE_DIR_IMGUI names a copy to use in place of the download.
include(FetchContent)
FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui.git GIT_TAG v1.90.1 GIT_SHALLOW TRUE)
FetchContent_MakeAvailable(imgui)

add_library(imgui STATIC ${imgui_SOURCE_DIR}/imgui.cpp ${imgui_SOURCE_DIR}/imgui_draw.cpp
                         ${imgui_SOURCE_DIR}/imgui_tables.cpp ${imgui_SOURCE_DIR}/imgui_widgets.cpp)
target_include_directories(imgui SYSTEM PUBLIC "${imgui_SOURCE_DIR}")
target_compile_options(imgui PRIVATE -w $<$<CONFIG:Release>:-Oz>)
set_source_files_properties(${imgui_SOURCE_DIR}/imgui_draw.cpp PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-Os>;-fno-lto")
# WebGL cannot offset indices, so 16-bit ones would end a draw list at 65,536 vertices.
target_compile_definitions(imgui PUBLIC ImDrawIdx=unsigned IMGUI_DEFINE_MATH_OPERATORS= IMGUI_DISABLE_OBSOLETE_FUNCTIONS
                                        IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS)

if(EMSCRIPTEN)
  add_library(imgui_webgl STATIC ${imgui_SOURCE_DIR}/backends/imgui_impl_opengl3.cpp)
  target_link_libraries(imgui_webgl PUBLIC imgui)
  target_compile_options(imgui_webgl PRIVATE $<$<CONFIG:Release>:-Oz>)
  target_compile_definitions(imgui_webgl PUBLIC IMGUI_IMPL_OPENGL_ES3)
  target_compile_definitions(imgui_webgl PRIVATE glGetIntegerv=novikoff_remembered_integers)
endif()
