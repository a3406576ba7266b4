# The guard starts for every command, and inside every sandbox and container image, so it loads nothing.
forge_program(forge-guard FOLDERS guard)
set_target_properties(forge-guard PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${FORGE_LIBEXEC_DIR})
target_compile_options(forge-guard PRIVATE -fno-sanitize=all)
target_link_options(forge-guard PRIVATE -fno-sanitize=all -static-pie)

forge_program(forge FOLDERS cli PRECOMPILED core USES forge_server forge_schemas CLI11::CLI11)
add_dependencies(forge forge-guard)

install(TARGETS forge DESTINATION bin)
install(TARGETS forge-guard DESTINATION libexec/forge)

add_subdirectory(keychain)
add_subdirectory(studio)
add_subdirectory(webengine)
install(TARGETS forge-studio DESTINATION bin)
