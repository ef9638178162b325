# shellcheck shell=bash
# Assertions. The last command's output is in the files `out` and `err`.

fail() {
    echo "$*"
    head -n 20 out err 2>/dev/null
    exit 1
}

# skip NEED ends the test as skipped.
skip() {
    echo "it needs $1"
    exit 77
}

needs_program() {
    command -v "$1" >/dev/null || skip "$1"
}

needs_corpus() {
    [[ -n ${POLYA_CORPUS-} ]] || skip POLYA_CORPUS
}

# by_size SMALL USUAL LONG prints the one for POLYA_TEST_SIZE.
by_size() {
    case ${POLYA_TEST_SIZE-usual} in
    small) echo "$1" ;;
    usual) echo "$2" ;;
    long) echo "$3" ;;
    *) fail "POLYA_TEST_SIZE must be small, usual or long" >&2 ;;
    esac
}

is_small() {
    [[ ${POLYA_TEST_SIZE-} == small ]]
}

# expect CODE COMMAND...
expect() {
    local wanted=$1 code=0
    shift
    "$@" >out 2>err || code=$?
    ((code == wanted)) || fail "exit code $code, not $wanted: $*"
}

says() {
    local words
    for words in "$@"; do
        grep -qF -- "$words" err || fail "standard error lacks: $words"
    done
}

# prints TEXT COMMAND...
prints() {
    local wanted=$1
    shift
    expect 0 "$@"
    printf '%s\n' "$wanted" | cmp -s - out || fail "the output is not $wanted: $*"
}

# refuses CODE WORDS COMMAND...
refuses() {
    expect "$1" "${@:3}"
    says "$2"
    [[ ! -s out ]] || fail "a failed command printed a result: ${*:3}"
}

# launched_on DEVICES KERNEL [LEAST]: the last command, run with SHOW_LAUNCHES=1, launched it at
# least so often on so many devices. LEAST is 2, since most kernels open with an idle launch.
launched_on() {
    local devices
    devices=$(awk -v kernel="$2" -v least="${3-2}" \
        '$1 == "launched" && $2 == kernel && ++launches[$4] == least' err | wc -l)
    ((devices == $1)) || fail "$2 ran on $devices devices, not on $1"
}

# Waits for a command to succeed, long enough for a busy machine to build a kernel.
eventually() {
    local deadline=$((SECONDS + 180))
    while ((SECONDS < deadline)); do
        "$@" 2>/dev/null && return 0
        sleep 0.05
    done
    fail "never happened: $*"
}

background=""

start() {
    "$@" >background.out 2>background.err &
    background=$!
}

# finish SIGNAL sets `code`.
finish() {
    kill -s "$1" "$background" 2>/dev/null || true
    code=0
    wait "$background" || code=$?
    background=""
    mv background.out out
    mv background.err err
}

stop_background() {
    [[ -z $background ]] || kill -s KILL "$background"
}
