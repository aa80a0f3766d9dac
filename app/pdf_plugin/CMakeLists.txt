# Qt's own PDF plug-in is part of a web engine, which MinGW can't build. This one takes its place on Windows.
find_library(QPDF_LIBRARY qpdf REQUIRED)
find_library(QT_JPEG_LIBRARY Qt6BundledLibjpeg REQUIRED)
find_path(QPDF_INCLUDE_DIR qpdf/QPDF.hh REQUIRED)
find_package(ZLIB REQUIRED)

add_library(everzone-pdf MODULE pdf_drawing.cpp pdf_picture.cpp pdf_plugin.cpp pdf_plugin.h)
set_target_properties(everzone-pdf PROPERTIES AUTOMOC ON PREFIX ""
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/imageformats")
target_include_directories(everzone-pdf SYSTEM PRIVATE "${QPDF_INCLUDE_DIR}")
target_compile_definitions(everzone-pdf PRIVATE POINTERHOLDER_TRANSITION=4)
target_link_libraries(everzone-pdf PRIVATE Qt6::Gui "${QPDF_LIBRARY}" "${QT_JPEG_LIBRARY}" ZLIB::ZLIB)
