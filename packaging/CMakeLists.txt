# What makes an installation more than its programs. No file names the prefix, so an installation can be moved.

# Builds all that `cmake --install` takes, and no tests.
add_custom_target(forge_installable ALL)
add_dependencies(forge_installable forge forge-studio)

# The studio reads its icon from where it is installed, so the build folder has it there too.
set(icons share/icons/hicolor/scalable/apps)
configure_file(desktop/forge-studio.svg ${PROJECT_BINARY_DIR}/${icons}/forge-studio.svg COPYONLY)
install(FILES desktop/forge-studio.svg DESTINATION ${icons})
install(FILES desktop/forge-studio.desktop DESTINATION share/applications)
install(FILES desktop/local.forge.studio.metainfo.xml DESTINATION share/metainfo)

# The browser image is built from share/forge, and a capture in a container runs the recipe's own check.
foreach(file Containerfile match.mjs)
    configure_file(browser-image/${file} ${FORGE_SHARE_DIR}/browser-image/${file} COPYONLY)
endforeach()
install(DIRECTORY browser-image DESTINATION share/forge)

install(FILES server/forge.service DESTINATION lib/systemd/system)
install(FILES server/forge.sysusers DESTINATION lib/sysusers.d RENAME forge.conf)
install(FILES server/forge.default DESTINATION share/forge)
install(PROGRAMS server/forge-service DESTINATION sbin)

install(FILES manuals/forge-studio.1 DESTINATION share/man/man1)
install(FILES manuals/forge-service.8 DESTINATION share/man/man8)
install(FILES manuals/es/forge-studio.1 DESTINATION share/man/es/man1)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/forge-studio)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/forge-studio)

# Installs as FILE what forge prints for the further arguments.
function(forge_install_printed file language)
    cmake_path(GET file PARENT_PATH folder)
    set(printed ${CMAKE_CURRENT_BINARY_DIR}/${file})
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${folder})
    add_custom_command(OUTPUT ${printed}
        COMMAND ${CMAKE_COMMAND} -E env LANGUAGE=${language} $<TARGET_FILE:forge> ${ARGN} > ${printed}
        DEPENDS forge ${PROJECT_SOURCE_DIR}/translations/forge_es.ts
        COMMENT "Writing ${file}"
        VERBATIM)
    target_sources(forge_installable PRIVATE ${printed})
    install(FILES ${printed} DESTINATION ${folder})
endfunction()

forge_install_printed(share/man/man1/forge.1 en manual)
forge_install_printed(share/man/es/man1/forge.1 es manual)
forge_install_printed(share/bash-completion/completions/forge en completion bash)
forge_install_printed(share/zsh/site-functions/_forge en completion zsh)
forge_install_printed(share/fish/vendor_completions.d/forge.fish en completion fish)
