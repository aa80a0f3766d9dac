# What makes a file a Windows program: its icon, version details and manifest.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(drawing "${PROJECT_SOURCE_DIR}/resources/icons/everzone.svg")
set(sizes 16 20 24 32 40 48 64)
foreach(size IN LISTS sizes ITEMS 256)
    add_custom_command(OUTPUT ${size}.png COMMAND "${RSVG_CONVERT}" -w ${size} -h ${size} -o ${size}.png "${drawing}"
        DEPENDS "${drawing}" VERBATIM)
endforeach()
list(TRANSFORM sizes APPEND .png OUTPUT_VARIABLE pictures)
add_custom_command(OUTPUT everzone.ico COMMAND "${ICOTOOL}" --create -o everzone.ico ${pictures} --raw=256.png
    DEPENDS ${pictures} 256.png VERBATIM)
add_custom_target(everzone_windows_icon DEPENDS everzone.ico)

function(everzone_windows_details program description)
    configure_file(details.rc.in ${program}.rc @ONLY)
    add_library(${program}_details OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
    add_dependencies(${program}_details everzone_windows_icon)
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${program}.rc" PROPERTIES
        OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/everzone.manifest;${CMAKE_CURRENT_BINARY_DIR}/everzone.ico")
    # Deferred, because the tests' program is not declared yet.
    cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${PROJECT_SOURCE_DIR}]]
        CALL target_link_libraries ${program} PRIVATE ${program}_details)")
endfunction()
everzone_windows_details(everzone "Everzone Deck Builder")
everzone_windows_details(everzone-cli "Everzone Deck Builder command line")
if(BUILD_TESTING)
    everzone_windows_details(everzone-tests "Everzone Deck Builder tests")
endif()
