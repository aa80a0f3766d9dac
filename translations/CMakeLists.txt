set(catalogues everzone_it.ts everzone_en.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
add_library(everzone_translations STATIC ${catalogues})
set_target_properties(everzone_translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(everzone_translations PUBLIC Qt6::Core)
qt_add_resources(everzone_translations translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})

# English needs a catalogue only for its plurals.
set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -I .. ../app ../core ../database)
add_custom_target(update-translations
    COMMAND ${lupdate} -ts everzone_it.ts
    COMMAND ${lupdate} -pluralonly -ts everzone_en.ts
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
