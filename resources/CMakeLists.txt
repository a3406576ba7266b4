# Migrations and profiles are compiled in. Files that other programs must open are copied to share/forge.

file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} migrations/*.sql profiles/*.toml)
add_library(forge_resources STATIC)
target_link_libraries(forge_resources PRIVATE Qt6::Core)
qt_add_resources(forge_resources core PREFIX /forge FILES ${embedded})
