everzone_library(render render PCH core
    LINKS everzone_exchange everzone_lab everzone_icons everzone_translations Qt6::Gui Qt6::Svg PkgConfig::QrCodeGen
          ZXing::ZXing)
# Without libheif, a HEIC photo is refused with a message that says so.
pkg_check_modules(LibHeif libheif>=1.13)
if(LibHeif_FOUND)
    set_source_files_properties(render/pictures/heic.cpp PROPERTIES COMPILE_DEFINITIONS EVERZONE_HAS_LIBHEIF
        INCLUDE_DIRECTORIES "${LibHeif_INCLUDE_DIRS}" SKIP_PRECOMPILE_HEADERS ON)
endif()
everzone_library(scan scan PCH core LINKS everzone_render)
everzone_library(cli cli PCH core LINKS everzone_scan everzone_database everzone_search)

function(everzone_gui_library name)
    everzone_library(gui_${name} gui/${name} MOC PCH widgets LINKS ${ARGN})
endfunction()
everzone_gui_library(workspace everzone_theme everzone_render everzone_database everzone_search Qt6::Widgets)
everzone_gui_library(widgets everzone_gui_workspace)
everzone_gui_library(packs everzone_gui_widgets)
everzone_gui_library(cards everzone_gui_packs everzone_scan)
everzone_gui_library(export everzone_gui_widgets Qt6::PrintSupport)
everzone_gui_library(events everzone_gui_export)
everzone_gui_library(table everzone_gui_widgets everzone_help)
everzone_gui_library(lab everzone_gui_widgets)
everzone_gui_library(decks everzone_gui_cards everzone_gui_export everzone_gui_lab)
everzone_gui_library(shell everzone_gui_decks everzone_gui_events everzone_gui_table)

add_executable(everzone WIN32 gui/main.cpp)
target_link_libraries(everzone PRIVATE everzone_gui_shell)
add_executable(everzone-cli cli/main.cpp)
target_link_libraries(everzone-cli PRIVATE everzone_cli)
