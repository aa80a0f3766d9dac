everzone_library(base base PCH core LINKS Qt6::Core Qt6::Concurrent ICU::uc)
everzone_library(cards cards PCH core LINKS everzone_base everzone_engine everzone_grammar)
everzone_library(search search PCH core LINKS everzone_cards)
# These two compile quickly as they are, and their speed rests on what is inlined, which joining would change.
everzone_library(engine engine APART)
everzone_library(bots bots APART LINKS everzone_engine)
everzone_library(decks decks PCH core LINKS everzone_cards everzone_engine)
everzone_library(match match PCH core LINKS everzone_decks everzone_bots)
everzone_library(lab lab PCH core LINKS everzone_match)
everzone_library(events events PCH core LINKS everzone_decks Lemon::Lemon)
everzone_library(exchange exchange PCH core
    LINKS everzone_match everzone_events LibZip::LibZip XlsxWriter::XlsxWriter)

set_source_files_properties(base/version.cpp PROPERTIES
    COMPILE_DEFINITIONS EVERZONE_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)

# Square roots without errno can be vectorised, and without fused multiply-add the bots choose alike on every processor.
if(NOT MSVC)
    # These two are where the lab spends its time, and -O3 saves them an eighth of it.
    target_compile_options(everzone_engine PRIVATE $<$<CONFIG:Release>:-O3>)
    target_compile_options(everzone_bots PRIVATE $<$<CONFIG:Release>:-O3>)
    target_compile_options(everzone_bots PRIVATE -fno-math-errno -fno-trapping-math -ffp-contract=off)
endif()
