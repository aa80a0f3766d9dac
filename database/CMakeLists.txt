everzone_library(database . PCH core LINKS everzone_exchange everzone_starter Qt6::Sql)

file(GLOB migrations CONFIGURE_DEPENDS migrations/*.sql)
qt_add_resources(everzone_database migrations PREFIX / BASE . FILES ${migrations})
