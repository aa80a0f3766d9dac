file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(everzone-bench ${sources} ../support/ability_decks.cpp)
target_precompile_headers(everzone-bench REUSE_FROM everzone_pch_widgets)
target_link_libraries(everzone-bench PRIVATE everzone_gui_shell everzone_test_photos)
