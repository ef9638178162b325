# shellcheck shell=bash disable=SC2154
# A failing system gives the right count or a clear error, and never a wrong number.
# Time: 10 s

test_a_broken_setup_names_its_remedy() {
    refuses 3 "pocl-opencl-icd" env OCL_ICD_VENDORS="$PWD/none" polya polycubes count 5
    : >file
    refuses 3 "POCL_CACHE_DIR" env POCL_CACHE_DIR="$PWD/file/cache" polya polycubes count 5
    refuses 3 "did not build" faulty FAIL_BUILDS=1 polya polycubes count 5
    refuses 3 "raise --memory" polya polycubes count 17 --memory 10K
    refuses 3 "polya devices" polya polycubes count 5 --device 63
}

test_a_signal_in_a_build_is_no_fault_of_the_driver() {
    local job words delay
    for job in "polycubes count 15 --checkpoint run.json" "polycubes list 8" "devices --test" \
        "pack count 3x3x3" "sudoku solve $(printf '.%.0s' {1..81}) ${on_device[*]}"; do
        read -ra words <<<"$job"
        for delay in 0 300; do
            expect 143 faulty BUILD_SIGNAL=15 BUILD_LINGERS=$delay polya "${words[@]}"
            says "fault injected" "stopped before"
        done
    done
}

# The first calls set up, and the later ones are those of the launches.
test_opencl_errors_at_any_call_lose_nothing() {
    local job words call
    for job in "2259905 polycubes count 14 --kind achiral" "51912 patterns count --band --method elements" \
        "25413 polycubes count 9 --kind free --method frontier"; do
        read -ra words <<<"$job --checkpoint run.json"
        rm -f run.json
        for ((call = 1; ; call += 1 + RANDOM % (2 + call / $(by_size 1 3 3)))); do
            if faulty FAIL_OPENCL_CALL="$call" polya "${words[@]:1}" >out 2>err; then
                break
            fi
            says "fault injected" "OpenCL error"
            [[ ! -s out ]] || fail "call $call failed, and yet there is a result"
        done
        ((call > 20)) || fail "only $call calls"
        [[ $(<out) == "${words[0]}" ]] || fail "a wrong count after failures"
    done
    refuses 3 "OpenCL error" faulty FAIL_OPENCL_CALL=25 polya patterns count --band --method elements
}

# The sizes are those of the totals for 13 and 19 cells.
test_a_device_that_miscounts_is_caught() {
    refuses 1 "exactness check" faulty SPOIL_READS=784 polya polycubes count 13 --kind fixed
    expect 1 faulty SPOIL_READS=1600 polya verify polycubes-fixed-19
    grep -q $'\tFAILED\t' out
}

test_a_full_disk_loses_nothing() {
    local run=(polya polycubes count 21 --threads 1 --checkpoint run.json)
    refuses 3 "No space left" faulty FAIL_SYNC=1 "${run[@]}"
    [[ $(ls) == $'err\nout' ]]
    start "${with_faults[@]}" FAIL_SYNC=2 "${run[@]}"
    eventually grep -q "No space left.*goes on" background.err
    finish TERM
    ((code == 3)) || fail "exit code $code"
    says polya-checkpoint "could not be saved"
    jq -e '.format == "polya-checkpoint"' run.json

    prints 446205905 faulty FAIL_SYNC=2 polya polycubes count 12 --kind fixed --checkpoint small
    says "No space left"
    echo old >result
    refuses 3 446205905 faulty FAIL_SYNC=1 polya polycubes count 12 --kind fixed -o result
    refuses 3 "No space left" faulty FAIL_SYNC=1 polya polycubes count 12 --shard 0/2 -o result
    [[ $(<result) == old ]]
    refuses 3 "standard output" bash -c 'polya polycubes count 5 >/dev/full'
}
