# From the ground up: a folder may use only those above it in this file.

pkg_check_modules(codecs REQUIRED IMPORTED_TARGET libdeflate libpng libjpeg)
pkg_check_modules(text REQUIRED IMPORTED_TARGET icu-i18n icu-uc libpcre2-8)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

# Platform: thin owners of one library each.
forge_service(system LIBRARIES OpenSSL::Crypto)
forge_service(process USES system)
forge_service(net USES system)
forge_service(http LIBRARIES CURL::libcurl)
forge_service(listener USES http system LIBRARIES Boost::headers OpenSSL::SSL)
forge_service(store USES process LIBRARIES PkgConfig::libpq OpenSSL::Crypto forge_resources)
forge_service(vault USES store LIBRARIES PkgConfig::libsodium)

# Engines: no database, testable alone.
forge_service(workspace USES process LIBRARIES PkgConfig::libgit2)
forge_service(sandbox USES net process)
forge_service(imaging USES system LIBRARIES PkgConfig::codecs)
# Its loops are written to be vectorized, and are too slow to test without that.
target_compile_options(forge_imaging PRIVATE -O3)
set_target_properties(forge_imaging PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
forge_service(schemas USES system LIBRARIES nlohmann_json::nlohmann_json PkgConfig::text)
forge_service(bundle USES system LIBRARIES PkgConfig::libzip PkgConfig::libsodium forge_resources)
forge_service(rest USES http)
forge_service(mcp USES http system LIBRARIES nlohmann_json::nlohmann_json)

# Capabilities: each owns its tables and its SQL.
forge_service(journal USES store)
forge_service(identity USES store)
forge_service(projects USES sandbox workspace store LIBRARIES PkgConfig::tomlplusplus forge_resources)
forge_service(evidence USES imaging sandbox store)
forge_service(scm USES journal workspace)

# Workflows: state machines over stored state.
forge_service(workers USES journal sandbox vault mcp listener LIBRARIES nlohmann_json::nlohmann_json)
forge_service(runs USES workers scm evidence projects journal)
forge_service(upkeep USES runs)
forge_service(exports USES runs bundle)

# Faces: no business rules.
forge_service(overview USES runs)
forge_service(api USES overview upkeep exports identity rest)
forge_service(toolsets USES api mcp LIBRARIES nlohmann_json::nlohmann_json)
forge_service(server USES toolsets listener LIBRARIES nlohmann_json::nlohmann_json)
