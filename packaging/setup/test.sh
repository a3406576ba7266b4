# Runs the suites, and names the skipped tests, which CTest counts as passed.

TEST_LOG=build/Testing/Temporary/LastTest.log

# Fails in CI, where the only excuse for a skip is outside test data that the machine was not given.
report_skips() {
    local skips skip unexcused=0
    mapfile -t skips < <(sed -n 's/^SKIP   : //p' "$TEST_LOG" | sort)
    ((${#skips[@]} > 0)) || return 0
    say "Skipped tests: ${#skips[@]}"
    for skip in "${skips[@]}"; do
        printf '    %s\n' "$skip" >&2
        [[ $skip == *FORGE_TEST_DATA* && -z ${FORGE_TEST_DATA:-} ]] || unexcused=$((unexcused + 1))
    done
    if [[ ${CI:-} == true ]] && ((unexcused > 0)); then
        say "CI must run these tests. Run it as root, on a machine with user namespaces."
        return 1
    fi
}

# Takes options for CTest.
run_tests() {
    local jobs status=0
    jobs=$(job_count)
    # Suites spend much of their time waiting for other processes, so even one core has room for two.
    ctest --preset release --no-tests=error --parallel $((jobs < 2 ? 2 : jobs)) "$@" || status=1
    report_skips || status=1
    return "$status"
}
