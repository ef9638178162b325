# shellcheck shell=bash disable=SC2154
# No device is believed before its self-test, nor a launch without its receipt.
# Time: 15 s

# This spoils the totals of the first known answer, 13 cells.
miscount=(SPOIL_READS=784)

# untested [SETTING=VALUE...] COMMAND... runs with the passes of this test alone.
untested() {
    faulty SELF_TESTS=1 SHOW_LAUNCHES=1 POLYA_CACHE_DIR="$PWD/cache" "$@"
}

launched_kernels() {
    awk '$1 == "launched" { print $2 }' err | sort -u
}

passed_kernels() {
    find "${1-cache}/passed" -type f | sed -E 's/.*-([a-z0-9_]+)-[0-9a-f]+$/\1/' | sort
}

has_tested() {
    grep -q "^launched run_long_loop" err
}

# One command for each way to a device, and its kernels.
commands=("polycubes count 6 --method frontier:grow_frontier"
    "polycubes list 4 --within 4x4x4:grow_frontier write_records"
    "polycubes sample 5:sample_polycubes"
    "orbits count graphs:4 --method elements:count_cycles"
    "orbits list cyclic:4 ${on_device[*]}:test_colorings"
    "pack solve 3x3x3:search_packings"
    "soma estimate --pieces V --error 0.05:estimate_soma"
    "sudoku solve $puzzle ${on_device[*]}:solve_nines")

test_a_command_tests_its_own_kernels_once() {
    local entry words kernels
    for entry in "${commands[@]}"; do
        read -ra words <<<"${entry%:*}"
        kernels=$(tr ' ' '\n' <<<"${entry##*:} run_long_loop" | sort)
        rm -f cache/passed/*-{grow,write,sample,count,test,search,estimate,solve}_* 2>/dev/null
        expect 0 untested polya "${words[@]}"
        [[ $(passed_kernels) == "$kernels" ]] || fail "${entry%:*} tested: $(passed_kernels)"
    done
    mv err first.err
    prints "$solution" untested polya sudoku solve "$puzzle" "${on_device[@]}"
    (($(wc -l <err) < $(wc -l <first.err))) || fail "a remembered pass saved no launch"
    ! has_tested || fail "the loop was tested again"
}

test_the_device_test_renews_and_withdraws_passes() {
    expect 0 untested polya devices --test
    diff <(tail -n +2 out | cut -f 3 | sort -u) <(launched_kernels)
    grep -q $'count_skeletons\tok' out
    diff <(passed_kernels) <(launched_kernels)
    prints 240 untested polya pack count 3x3x3
    ! has_tested || fail "the device test was not remembered"

    expect 1 untested "${miscount[@]}" polya devices --test
    grep -q $'count_fixed\tFAILED' out
    refuses 3 "failed the self-test of the kernel count_fixed" \
        untested "${miscount[@]}" polya polycubes count 5 --kind fixed
    says "device 0 (" "choose another device with --device"
}

test_passes_go_to_the_cache_folder_if_there_is_one() {
    local run=(polya sudoku count "$puzzle" "${on_device[@]}")
    local driver_cache=${POCL_CACHE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/pocl/kcache}
    local plain=(POLYA_CACHE_DIR= POCL_CACHE_DIR="$driver_cache" HOME="$PWD/home")
    prints 1 untested "${plain[@]}" XDG_CACHE_HOME=relative "${run[@]}"
    [[ $(passed_kernels home/.cache/polya) == *solve_nines ]]
    prints 1 untested "${plain[@]}" XDG_CACHE_HOME="$PWD/caches" "${run[@]}"
    [[ $(passed_kernels caches/polya) == *solve_nines ]]

    : >cache
    for _ in 1 2; do
        prints 1 untested "${run[@]}"
        has_tested || fail "no test, though nothing can be remembered"
        ! grep -v ^launched err || fail "a message about the folder"
    done
}

test_a_failed_device_gives_way_unless_it_was_chosen() {
    local two=(POCL_DEVICES="pthread pthread" "${miscount[@]}") run=(polya polycubes count 6 --kind fixed)
    prints 3481 untested "${two[@]}" FAULTY_DEVICE=1 env -u POLYA_DEVICE "${run[@]}"
    says "failed the self-test" "going on without device 0, on device 1"
    refuses 3 "device 0 (" untested "${two[@]}" FAULTY_DEVICE=1 "${run[@]}" --device 0,1
    rm -r cache
    prints 3481 untested "${two[@]}" FAULTY_DEVICE=2 "${run[@]}" --device all
    says "going on without device 1, on device 0"
    rm -r cache
    refuses 3 "device 1 (" untested "${two[@]}" "${run[@]}" --device cpu
}

test_devices_are_chosen_by_a_list() {
    local three=(env POCL_DEVICES="pthread pthread pthread")
    expect 0 "${three[@]}" polya devices --device "2, 0"
    [[ $(cut -f 8 out | xargs) == "chosen yes no yes" ]] || fail "other devices were chosen"
    prints 746186061249180790 on_two_devices "${three[@]:1}" MEET_IN=count_cycles \
        polya patterns count --method elements --device 0,2
    launched_on 2 count_cycles
    refuses 3 "no OpenCL device '7'" polya pack count 3x3x3 --device 0,7
    refuses 2 "device 0 is named twice" polya pack count 3x3x3 --device 0,0
    refuses 2 "not '0,'" polya pack count 3x3x3 --device 0,
    refuses 2 "not '0,gpu'" polya pack count 3x3x3 --device 0,gpu
}

# Its share of the work goes to the other workers, so only the receipt tells.
test_a_worker_that_does_not_run_is_noticed() {
    local entry words
    (($(nproc) > 1)) || skip "two cores"
    for entry in "${commands[@]}" "polycubes count 6 --kind fixed:count_fixed"; do
        read -ra words <<<"${entry%:*}"
        expect 3 faulty DROP_WORKER=1 polya "${words[@]}"
        says "left its work unfinished"
    done
    prints 1 untested polya sudoku count "$puzzle" "${on_device[@]}"
    refuses 3 "left its work unfinished" untested DROP_WORKER=1 polya sudoku count "$puzzle" "${on_device[@]}"
    [[ $(passed_kernels) == run_long_loop ]] || fail "the pass was kept"
}

# right_or_refused ANSWER COMMAND...
right_or_refused() {
    local code=0
    "${@:2}" >out 2>err || code=$?
    if ((code == 0)); then
        [[ $(<out) == "$1" ]] || fail "a wrong answer: ${*:2}"
    else
        [[ $code == 3 && ! -s out ]] || fail "exit code $code: ${*:2}"
        says "llvmpipe" "choose another device"
    fi
}

# Mesa 22.3 ends its loops early, and gave 193, 14 and other wrong counts.
test_counts_on_llvmpipe_are_right_or_refused() {
    [[ -f /etc/OpenCL/vendors/rusticl.icd ]] || skip rusticl
    export RUSTICL_ENABLE=llvmpipe OCL_ICD_VENDORS=/etc/OpenCL/vendors/rusticl.icd POLYA_DEVICE=0
    export POLYA_CACHE_DIR=$PWD/cache ASAN_OPTIONS=${ASAN_OPTIONS-}:detect_leaks=0
    local many=123456789456789123789123456234567891567891234${puzzle//?/.}
    right_or_refused 240 polya pack count 3x3x3
    right_or_refused 2 polya pack count 3x20 --pieces pentomino
    right_or_refused 240 polya pack count 3x3x3 --method cover
    right_or_refused 178083 polya polycubes count 10 --kind free --method frontier
    right_or_refused 3000 polya sudoku count "${many:0:81}" --device 0

    # Even if it had passed its self-test.
    right_or_refused 3000 faulty polya sudoku count "${many:0:81}" --device 0
    (($(by_size 0 0 1))) || return 0
    right_or_refused 240 faulty polya pack count 3x3x3
    right_or_refused 240 faulty polya pack count 3x3x3 --method cover
    right_or_refused 178083 faulty polya polycubes count 10 --kind free --method frontier
}
