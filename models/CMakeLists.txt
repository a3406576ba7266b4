forge_library(forge_models MOC FOLDERS . operations items PRECOMPILED core USES Qt6::Core)
target_link_libraries(forge_models PRIVATE nlohmann_json::nlohmann_json)
