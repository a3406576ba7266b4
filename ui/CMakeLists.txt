# The studio's widgets. They see the core only through models/.

forge_precompiled_headers(widgets Qt6::Widgets <QtWidgets> <algorithm> <any> <functional> <memory> <optional> <span>
                          <variant>)
forge_library(forge_ui MOC PRECOMPILED widgets USES forge_models Qt6::Widgets
              FOLDERS theme widgets shell cores inbox runs review lifecycle projects providers prerequisites tokens
                      storage screenshots snapshots bundle schemas)
target_link_libraries(forge_ui PRIVATE Qt6::Svg)

find_path(FORGE_ICONS inbox.svg PATHS /usr/share/bootstrap-icons/svg REQUIRED DOC "The folder of Bootstrap Icons")
set(icons
    archive arrow-clockwise arrow-counterclockwise arrow-left arrow-left-right arrow-right arrow-right-circle
    arrows-collapse bounding-box box-arrow-up box-seam braces bullseye card-checklist chat-left-text check-circle-fill
    check2 check2-all chevron-down chevron-expand chevron-left chevron-right chevron-up circle circle-fill circle-half
    clipboard code-slash collection cpu dash-circle dash-lg database diagram-3 dot download eraser
    exclamation-octagon-fill exclamation-triangle-fill eye eye-slash file-earmark-code file-earmark-diff
    file-earmark-lock file-earmark-minus file-earmark-plus film flag-fill folder2 folder2-open fullscreen gear git
    globe2 grid hammer hdd-network hourglass-split image inbox info-circle journal-text key keyboard laptop layers-half
    layout-sidebar layout-split lightning list-ul lock moon palette patch-check-fill patch-question pencil person
    person-check play-circle plug plus-lg search shield-check shield-exclamation shield-lock shield-slash sun terminal
    tools trash3 upload vr window x-circle x-circle-fill x-lg zoom-in zoom-out)
list(TRANSFORM icons REPLACE ".+" "${FORGE_ICONS}/\\0.svg")
qt_add_resources(forge_ui icons PREFIX /forge/icons BASE ${FORGE_ICONS} FILES ${icons})
