# Migrations, profiles and the report's style are compiled in. Files that other programs must open are copied to share/forge.

file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} migrations/*.sql profiles/*.toml
     report/*.css)
# Qt compiles a static library's resources into an object of their own, and CMake wants a library to have a source.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(forge_resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(forge_resources PRIVATE Qt6::Core)
qt_add_resources(forge_resources core PREFIX /forge FILES ${embedded})

# The driver's folder is not searched deeply, since npm may have put node_modules there.
file(GLOB driver CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} browser/*.js browser/package*.json)
file(GLOB_RECURSE sample CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} sample/*)
set(copies "")
foreach(file IN LISTS driver sample)
    add_custom_command(OUTPUT ${FORGE_SHARE_DIR}/${file}
        COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${FORGE_SHARE_DIR}/${file}
        DEPENDS ${file}
        COMMENT "Copying ${file}"
        VERBATIM)
    cmake_path(GET file PARENT_PATH folder)
    install(FILES ${file} DESTINATION share/forge/${folder})
    list(APPEND copies ${FORGE_SHARE_DIR}/${file})
endforeach()
add_custom_target(forge_shared_files ALL DEPENDS ${copies})
add_dependencies(forge_resources forge_shared_files)

# Playwright's scripts that download browsers are left out: the driver uses the system's Chromium.
set(playwright ${FORGE_SHARE_DIR}/browser/node_modules/playwright-core)
install(CODE "if(NOT EXISTS [[${playwright}]])
    message(FATAL_ERROR [[The browser driver lacks its packages. Run: npm ci --prefix ${FORGE_SHARE_DIR}/browser]])
endif()")
install(DIRECTORY ${playwright} DESTINATION share/forge/browser/node_modules USE_SOURCE_PERMISSIONS
        REGEX "/playwright-core/bin$" EXCLUDE)
