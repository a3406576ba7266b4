# Tests that drive the real window, on a display of their own.

forge_precompiled_headers(widget_tests "Qt6::Widgets;Qt6::Test" <QtWidgets> <QTest> <any> <functional> <optional> <thread>)
set(display xvfb-run --auto-servernum "--server-args=-screen 0 1600x1000x24")
forge_test_program(forge-ui-tests FOLDERS . PRECOMPILED widget_tests USES forge_ui forge_imaging forge_rigs
                   LAUNCHER ${display})
add_dependencies(forge-ui-tests forge-studio)
foreach(suite StageTest InertViewTest)
    add_test(NAME ${suite}At200Percent COMMAND ${display} env QT_SCALE_FACTOR=2 $<TARGET_FILE:forge-ui-tests> ${suite})
endforeach()

# A benchmark, which `quickstart bench` runs.
forge_program(forge-scroll-bench FOLDERS bench PRECOMPILED widget_tests USES forge_ui forge_api Qt6::Test)
add_dependencies(forge-scroll-bench forge)

target_sources(forge-ui-tests PRIVATE ${PROJECT_SOURCE_DIR}/app/studio/Bundles.cpp
                                      ${PROJECT_SOURCE_DIR}/app/studio/Documents.cpp)

# The review of tool lists is tested and measured with the files that the studio gives it.
set(schema_files ${PROJECT_SOURCE_DIR}/app/studio/SchemaFiles.cpp)
target_sources(forge-ui-tests PRIVATE ${schema_files})
forge_program(forge-schema-bench FOLDERS bench/schemas PRECOMPILED widget_tests USES forge_ui forge_schemas Qt6::Test)
target_sources(forge-schema-bench PRIVATE ${schema_files})
