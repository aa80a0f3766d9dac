foreach(folder IN ITEMS starter theme grammar)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
    add_library(everzone_${folder} STATIC ${files})
    set_target_properties(everzone_${folder} PROPERTIES LINKER_LANGUAGE CXX)
    target_link_libraries(everzone_${folder} PUBLIC Qt6::Core)
    qt_add_resources(everzone_${folder} ${folder} PREFIX / BASE . FILES ${files})
endforeach()

# The icons become a table of shapes, which app/render/icons.cpp paints with Qt Gui alone.
file(GLOB_RECURSE icons CONFIGURE_DEPENDS icons/*.svg)
set(script "${CMAKE_CURRENT_SOURCE_DIR}/icons/shapes.cmake")
add_custom_command(OUTPUT icon_shapes.cpp DEPENDS "${script}" ${icons}
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/icon_shapes.cpp" -P "${script}" VERBATIM)
add_library(everzone_icons STATIC icon_shapes.cpp)

# The window's help is the manual's own page of rules.
set(rules ${PROJECT_SOURCE_DIR}/docs/rules.md ${PROJECT_SOURCE_DIR}/docs/guide/it/rules.md)
set_source_files_properties(${PROJECT_SOURCE_DIR}/docs/rules.md PROPERTIES QT_RESOURCE_ALIAS rules_en.md)
set_source_files_properties(${PROJECT_SOURCE_DIR}/docs/guide/it/rules.md PROPERTIES QT_RESOURCE_ALIAS rules_it.md)
add_library(everzone_help STATIC ${rules})
set_target_properties(everzone_help PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(everzone_help PUBLIC Qt6::Core)
qt_add_resources(everzone_help help PREFIX /help FILES ${rules})
