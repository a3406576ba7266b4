forge_program(forge-studio FOLDERS . PRECOMPILED widgets USES forge_ui forge_api)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS FORGE_VERSION="${PROJECT_VERSION}")
add_dependencies(forge-studio forge)
