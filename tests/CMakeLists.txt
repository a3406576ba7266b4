# Qt would put this checkout's path into every test's command line, and no other checkout could reuse the result.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Suites share a few programs, because linking and start-up cost more than most tests. CTest runs each by its name.
function(forge_test_program target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LAUNCHER")
    forge_program(${target} MOC ${arg_UNPARSED_ARGUMENTS})
    add_dependencies(${target} forge)
    get_target_property(suites ${target} SOURCES)
    list(FILTER suites INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS suites)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${target}> ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

forge_precompiled_headers(core_tests Qt6::Test <QtCore> <QTest> <any> <functional> <optional> <stop_token> <thread>)
forge_library(forge_rigs FOLDERS rigs PRECOMPILED core_tests USES forge_server forge_schemas Qt6::Test
              nlohmann_json::nlohmann_json)

file(GLOB service_folders LIST_DIRECTORIES true CONFIGURE_DEPENDS services/*)
forge_test_program(forge-core-tests FOLDERS . models ${service_folders} e2e PRECOMPILED core_tests USES forge_rigs)
qt_add_resources(forge-core-tests kept PREFIX /tests FILES services/bundle/format-1.zip)

add_subdirectory(ui)
add_subdirectory(interop)
