# How many compilers or linters may run at once.

# The peak of the largest compiler or clang-tidy process, with room to spare.
BYTES_PER_JOB=$((1536 * 1024 * 1024))

# Prints the limit of this process's control group and of each one above it, in either version of cgroups.
cgroup_memory_limits() {
    local controllers group file
    while IFS=: read -r _ controllers group; do
        [[ $controllers =~ ^(memory)?$ ]] || continue
        group=${group%/}/
        while [[ $group == */* ]]; do
            group=${group%/*}
            for file in "/sys/fs/cgroup/$controllers$group"/memory.{max,high,limit_in_bytes}; do
                [[ ! -r $file ]] || cat "$file"
            done
        done
    done </proc/self/cgroup
}

job_count() {
    local bytes limit jobs cores
    bytes=$(($(awk '$1 == "MemAvailable:" { print $2 }' /proc/meminfo) * 1024))
    for limit in $(cgroup_memory_limits); do
        if [[ $limit != max ]] && ((limit < bytes)); then
            bytes=$limit
        fi
    done
    jobs=$((bytes / BYTES_PER_JOB))
    cores=$(nproc)
    echo $((jobs < 1 ? 1 : jobs > cores ? cores : jobs))
}
