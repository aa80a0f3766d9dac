find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# Qt would put the build folder's path into every test object, which defeats a compiler cache.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# The benchmark uses these pictures too, and unlike the tests they are slow to make without the optimiser.
everzone_library(test_photos support/scan PCH core LINKS everzone_scan)

add_subdirectory(bench)
if(EVERZONE_SANITIZE MATCHES "fuzzer")
    add_subdirectory(fuzz)
endif()

# Test code gains nothing from the optimiser, and compiles in half the time without it.
if(NOT MSVC)
    add_compile_options(-O0 $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
endif()
everzone_precompiled_header(everzone_pch_tests HEADERS ${EVERZONE_WIDGET_HEADERS} <QTest> <QTemporaryDir>
    LINKS Qt6::Widgets Qt6::Test)

# One program holds every test class, so that it is linked once; CTest runs each class by its file's name.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp core/*.cpp database/*.cpp render/*.cpp cli/*.cpp gui/*.cpp
     translations/*.cpp architecture/*.cpp scan/*.cpp)
list(FILTER sources EXCLUDE REGEX "/support/scan/")
if(WIN32)
    # The Windows build has no RapidCheck, and so none of the suites with property tests.
    foreach(source IN LISTS sources)
        file(STRINGS "${source}" properties REGEX "support/property\\.h")
        if(properties)
            list(REMOVE_ITEM sources "${source}")
        endif()
    endforeach()
endif()
add_executable(everzone-tests ${sources})
everzone_join_folders(everzone-tests)
everzone_use_moc(everzone-tests)
target_precompile_headers(everzone-tests REUSE_FROM everzone_pch_tests)
target_link_libraries(everzone-tests PRIVATE everzone_gui_shell everzone_cli everzone_test_photos Qt6::Test)
if(NOT WIN32)
    find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)
    target_link_libraries(everzone-tests PRIVATE ${RAPIDCHECK_LIBRARY})
endif()
add_dependencies(everzone-tests everzone-cli)

list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    add_test(NAME ${name} COMMAND everzone-tests ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "EVERZONE_SOURCE_DIR=${PROJECT_SOURCE_DIR};EVERZONE_LUPDATE=$<TARGET_FILE:Qt6::lupdate>")
endforeach()
