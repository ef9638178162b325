# shellcheck shell=bash disable=SC2154,SC2094
# Inputs are never overwritten, finished results are never lost, and signals always end a run.
# Time: 8 s

test_no_output_overwrites_an_input() {
    local line
    echo '(1,2,3)' >group
    echo "$puzzle" >in
    cp in before
    ln in hard
    ln -s in soft
    ln -s run later
    while read -ra line; do
        refuses 2 "would overwrite" polya "${line[@]}" <in
    done <<LINES
orbits count in -o in
orbits list in -o hard
orbits index soft -o ./in
orbits count in --checkpoint in
orbits count in --shard 0/2 -o in
sudoku solve group in -o soft
sudoku rate - -o in
sudoku canon /dev/stdin -o hard
patterns canon in -o in
cover count in -o in
pack solve in -o in
pack count 3x3x3 --pieces in -o hard
polycubes canon in -o in
polycubes convert in soft
merge group - -o in
orbits count group --checkpoint run -o run.check
orbits count group --checkpoint run -o later
LINES
    cmp in before
    mv group run.lock
    refuses 2 "the checkpoint would overwrite" polya orbits count run.lock --checkpoint run
}

test_standard_output_is_not_appended_to_an_input() {
    echo "$puzzle" >in
    expect 0 "${necklaces[@]}" --checkpoint run
    cat in run >before
    refuses 2 "into the input (in)" with_output '>>in' polya sudoku solve in
    refuses 2 "into the input (standard input)" with_output '<in >>in' polya sudoku canon - -o -
    refuses 2 "overwrite the checkpoint" with_output '>>run' "${necklaces[@]}" --checkpoint run
    expect 0 with_output '>>in' polya sudoku canon in -o result
    cat in run | cmp - before
    with_output '>in 2>err' polya sudoku canon in || true
    says "the shell has emptied it"
}

test_a_word_that_is_not_read_may_name_the_output() {
    touch 3 soma
    expect 0 polya polycubes count 3 --kind fixed -o 3 <./3
    [[ $(<./3) == 15 ]]
    expect 0 polya pack count 3x3x3 --pieces soma --export-dlx -o soma
    expect 0 polya orbits count cyclic:4 -o cyclic:4
    expect 0 polya patterns canon - -o /dev/null </dev/null
}

# Necklaces of four beads: OEIS A000031.
necklaces=(polya orbits count cyclic:4)

# Opens descriptor 4 on a pipe that has no reader.
open_broken_pipe() {
    mkfifo pipe
    exec 3<>pipe 4>pipe 3<&-
}

with_output() {
    eval '"${@:2}"' "$1"
}

test_a_result_that_cannot_be_written_is_rescued() {
    local redirection
    open_broken_pipe
    for redirection in '>/dev/full' '>&-' '>&4' '-o /dev/fd/1 >&-'; do
        expect 3 with_output "$redirection" "${necklaces[@]}"
        [[ $(tail -n 1 err) == 6 ]] || fail "the count was lost by $redirection"
        expect 3 with_output "$redirection" polya patterns canon xx.............. --box 2x2
        [[ $(tail -n 1 err) == ..............xx ]] || fail "the pattern was lost by $redirection"
    done
}

test_a_part_that_cannot_be_written_is_rescued() {
    local count=(polya polycubes count 9 --kind fixed)
    expect 3 "${count[@]}" --shard 0/2 -o /dev/full
    mv err log
    expect 3 with_output '>&-' "${count[@]}" --shard 1/2 -o /dev/fd/1
    grep '^{' err >line
    prints 1152870 polya merge log line
    says "log: read as a log"
    sed 's/^/[1,0]<stderr>:/' log line >tagged
    prints 1152870 polya merge tagged --input-format log
    refuses 2 "log:1: damaged" polya merge log line --input-format json
}

test_a_result_outlives_a_launcher_that_cannot_write_it() {
    needs_program mpirun
    with_output '>/dev/full 2>err' "${on_ranks[@]}" orbits count cyclic:4 --mpi || true
    grep -qx "polya: 6" err
}

test_merge_names_what_is_no_part() {
    expect 0 "${necklaces[@]}" --shard 0/1 -o part
    refuses 2 "part:1: damaged" polya merge part --input-format jsonl
    jq -s . part >list
    echo '<svg></svg>' >picture
    echo "$puzzle" >text
    refuses 2 "list: parts within a JSON list" polya merge list picture text
    says "picture: this seems to be an SVG picture" "text: this seems to be text"
}

test_a_lost_standard_error_stops_nothing() {
    local redirection
    open_broken_pipe
    for redirection in '2>&4' '2>&-' '<&- 2>&-'; do
        rm -f run result
        expect 0 with_output "$redirection" "${necklaces[@]}" --double-check --checkpoint run -o result
        [[ $(<result) == 6 ]]
    done
    expect 2 with_output '2>&-' polya patterns canon absent.txt -o result
    refuses 2 "cannot read" with_output '<&-' polya patterns canon - -o result
    echo "no pattern" >bad
    expect 2 with_output '2>&-' polya patterns canon bad -o /dev/stdout
    [[ $(<out) == error ]]
}

test_a_reader_that_has_seen_enough_ends_a_run_quietly() {
    local line
    while read -ra line; do
        { polya "${line[@]}" 2>err </dev/null || echo $? >code; } | head -n 1 >out
        [[ $(<code) == 141 && ! -s err ]] || fail "not quiet: ${line[*]}"
        rm code
    done <<LINES
orbits index symmetric:35
orbits list cyclic:18 --quiet
polycubes list 9
LINES
}

# stops_with SIGNAL CODE
stops_with() {
    finish "$1"
    ((code == $2)) || fail "exit code $code after $1"
    says "stopped"
    [[ -z $(find . -name '*.tmp' -o -name '*.lock') ]] || fail "a temporary file is left"
}

# The name is read first, since the shell that becomes polya has handlers of its own.
catches_interrupts() {
    [[ $(<"/proc/$background/comm") == polya ]] &&
        (($(sed -n 's/^SigCgt:\t/0x/p' "/proc/$background/status") >> ($(kill -l INT) - 1) & 1))
}

has_temporary_file() {
    compgen -G '*.tmp'
}

test_signals_end_blocked_reads_and_writes() {
    mkfifo silent full
    start polya merge silent
    eventually catches_interrupts
    stops_with INT 130
    start polya patterns canon silent -o result
    eventually has_temporary_file
    stops_with HUP 129

    exec 3<>full
    start polya orbits index symmetric:35 -o full
    read -r -u 3
    stops_with TERM 143
}

test_an_ignored_hangup_stays_ignored() {
    mkfifo slow
    start nohup polya orbits count slow
    exec 3>slow
    kill -s HUP "$background"
    echo '(1,2,3,4)' >&3
    exec 3>&-
    finish 0
    ((code == 0)) && [[ $(<out) == 6 ]]
}

# The device never answers, so the count neither ends nor takes any time.
start_stalled_count() {
    expect 0 polya polycubes count 9 --kind fixed # Any self-test is then over.
    start "${with_faults[@]}" STALL_LAUNCH=1 polya polycubes count 9 --kind fixed "$@"
    eventually grep -q "fault injected" background.err
}

test_a_checkpoint_is_tried_again_and_survives_repeated_signals() {
    mkdir folder
    start_stalled_count --checkpoint folder/run
    mv folder elsewhere
    eventually grep -q "The run goes on" background.err
    mv elsewhere folder
    eventually grep -q "saved again" background.err
    rm folder/run
    kill -s HUP "$background"
    stops_with HUP 129
    prints 1152870 polya polycubes count 9 --kind fixed --checkpoint folder/run
    says "resuming from"
}

test_a_last_save_that_fails_is_rescued() {
    mkdir folder
    start_stalled_count --checkpoint folder/run
    mv folder elsewhere
    finish TERM
    ((code == 3)) || fail "exit code $code"
    says "could not be saved"
    grep '^{' err >run
    prints 1152870 polya polycubes count 9 --kind fixed --checkpoint run
    says "resuming from"
}

# A FIFO with no reader stands for a disk that does not answer.
test_a_second_interrupt_ends_a_save_that_hangs() {
    mkfifo hanging
    ln -s saved run
    ln -s hanging next
    start_stalled_count --checkpoint run
    mv next run
    kill -s INT "$background"
    sleep 0.8
    kill -0 "$background" || fail "it did not wait for the save"
    stops_with INT 130
    says "stopped at once"
}
