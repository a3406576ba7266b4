# The guard starts for every command and inside every sandbox, so it loads nothing but the C library.
forge_program(forge-guard FOLDERS guard)
set_target_properties(forge-guard PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${FORGE_LIBEXEC_DIR})
target_compile_options(forge-guard PRIVATE -fno-sanitize=all)
target_link_options(forge-guard PRIVATE -fno-sanitize=all -static-libstdc++ -static-libgcc)

forge_program(forge FOLDERS cli PRECOMPILED core USES forge_server forge_schemas CLI11::CLI11)
add_dependencies(forge forge-guard)

install(TARGETS forge DESTINATION bin)
install(TARGETS forge-guard DESTINATION libexec/forge)

add_subdirectory(keychain)
add_subdirectory(studio)
install(TARGETS forge-studio DESTINATION bin)
