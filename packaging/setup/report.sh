# What quickstart tells the person who runs it. All of it goes to standard error.

say() {
    printf '==> %s\n' "$1" >&2
}

# Takes the cause and the next step.
refuse() {
    printf 'quickstart: %s\n%s\n' "$1" "$2" >&2
    exit 2
}
