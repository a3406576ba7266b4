# The one part that is linked with WebEngine. The studio loads it on first use, and works without it.
find_package(Qt6 6.4 REQUIRED COMPONENTS Quick WebEngineWidgets)

add_library(forge-webengine MODULE)
forge_fill_target(forge-webengine MOC FOLDERS . USES Qt6::Quick Qt6::WebEngineWidgets)
set_target_properties(forge-webengine PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/forge)
add_dependencies(forge-studio forge-webengine)
install(TARGETS forge-webengine LIBRARY DESTINATION lib/forge)
