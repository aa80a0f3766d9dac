install(TARGETS everzone everzone-cli)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/everzone)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/everzone)
if(WIN32)
    add_subdirectory(windows)
endif()
if(WIN32 OR APPLE)
    return()
endif()

install(FILES everzone.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES app.everzone.deckbuilder.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES app.everzone.deckbuilder.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ../icons/everzone.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

foreach(language IN ITEMS en it)
    string(REPLACE "en" "." folder ${language})
    set(page "${CMAKE_CURRENT_BINARY_DIR}/${language}/everzone-cli.6")
    install(CODE "execute_process(COMMAND \"${CMAKE_COMMAND}\" \"-DPROGRAM=$<TARGET_FILE:everzone-cli>\"
        -DLANGUAGE=${language} \"-DOUTPUT=${page}\" -P \"${CMAKE_CURRENT_SOURCE_DIR}/cli_man_page.cmake\"
        COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES man/${folder}/everzone.6 "${page}" DESTINATION ${CMAKE_INSTALL_MANDIR}/${folder}/man6)
endforeach()

set(CPACK_PACKAGE_NAME everzone)
set(CPACK_PACKAGE_CONTACT "Everzone Deck Builder developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "deck builder for the card game Everzone")
set(CPACK_PACKAGE_DESCRIPTION "Keeps cards and decks, checks decks against the rules, plays them against a
goldfish or bots, and prints them for tournaments, in Italian or English.
Its starter cards are unofficial.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as it runs, so no tool finds them in the programs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-droid-fallback | fonts-noto-cjk, libtesseract5, tesseract-ocr-ita, \
tesseract-ocr-eng, qt6-image-formats-plugin-pdf, libheif1")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS qt6-wayland)
include(CPack)
