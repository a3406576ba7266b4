# The guard starts for every command and inside every sandbox, so it loads nothing but the C library.
forge_program(forge-guard FOLDERS guard)
set_target_properties(forge-guard PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${FORGE_LIBEXEC_DIR})
target_compile_options(forge-guard PRIVATE -fno-sanitize=all)
target_link_options(forge-guard PRIVATE -fno-sanitize=all -static-libstdc++ -static-libgcc)

forge_program(forge FOLDERS cli PRECOMPILED core USES forge_api CLI11::CLI11)
set_source_files_properties(cli/main.cpp PROPERTIES COMPILE_DEFINITIONS FORGE_VERSION="${PROJECT_VERSION}")
add_dependencies(forge forge-guard)

add_subdirectory(studio)
