# The optimized build in build/, and the npm packages that go with it.

configure() {
    cmake --preset release --log-level=WARNING >/dev/null
}

# Installs the npm package of the first folder into the second, unless its lock file is already installed there.
install_npm_package() {
    local source=$1 target=$2
    local installed=$target/node_modules/.installed-lock.json
    cmp --silent "$source/package-lock.json" "$installed" && return
    say "Installing the npm packages of $source"
    mkdir -p "$target"
    [[ $source -ef $target ]] || cp "$source"/package{,-lock}.json "$target"
    (cd "$target" && npm ci --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error >&2)
    cp "$source/package-lock.json" "$installed"
}

install_browser_driver() {
    install_npm_package resources/browser build/share/forge/browser
}

# Takes the CMake targets.
build() {
    local jobs
    jobs=$(job_count)
    say "Building, $jobs at a time"
    configure
    cmake --build --preset release --parallel "$jobs" --target "$@" >&2
    install_browser_driver
}
