forge_program(forge-studio FOLDERS . PRECOMPILED widgets USES forge_ui forge_api forge_imaging forge_schemas)
add_dependencies(forge-studio forge)
