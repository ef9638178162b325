# shellcheck shell=bash
# Output formats, help, and bad usage.
# Time: 7 s

test_tables_and_single_results() {
    prints $'n\tfixed\tone_sided\tfree\tachiral\n1\t1\t1\t1\t1\n2\t3\t1\t1\t1' polya polycubes count 2
    [[ ! -s err ]] || fail "a short run is not silent"
    prints 8 polya polycubes count 4 --kind one-sided
    prints 7 polya --kind=free polycubes count --method frontier 4
    prints 51912 polya patterns count --band
    prints 746186061249180790 polya patterns count --method elements
    prints 23285977 polya patterns count --box 2x3
    prints 1459 polya patterns count --grid 2,2,2,2 --no-transpose
}

test_formats() {
    prints $'1 1\n2 3\n3 15' polya polycubes count 3 --kind fixed --format bfile
    prints $'1 1\n2 1\n3 2' polya polycubes count 3 --format bfile --column one_sided
    prints $'n,achiral\n1,1\n2,1' polya polycubes count 2 --format csv --column achiral
    expect 0 polya polycubes count 9 --kind fixed --format json
    jq -e '.rows == [{n: 9, fixed: "1152870"}] and .method == "checkerboard" and .device != ""
        and (.version | test("^[0-9.]+$")) and .seconds > 0' out
    expect 0 polya verify --list --format csv
    grep -qF ',"Serg, New Sudoku' out
    refuses 2 "--column fixed" polya polycubes count 27 --format bfile
    refuses 2 "one column" polya patterns count --format bfile
    refuses 2 "did you mean free?" polya polycubes count 27 --column fre
}

test_a_terminal_gets_aligned_columns_and_a_bar() {
    expect 0 script -qec "polya polycubes count 18 --kind fixed --threads 1 --progress" /dev/null
    grep -qE '\[#+-+\] +[0-9.]+%  0:00:[0-9]+ left' out || fail "no progress bar"
    expect 0 script -qec "polya polycubes count 4" /dev/null
    grep -qF '4     86          8     7        6' out || fail "the columns are not aligned"
}

test_progress_can_be_forced_and_stopped() {
    prints 534 polya polycubes count 5 --kind fixed --progress
    says "100.0% done"
    prints 651459315795897 polya polycubes count 19 --kind fixed --threads 1 --quiet
    [[ ! -s err ]] || fail "--quiet is not quiet"
}

test_bad_sizes_name_the_range() {
    local size
    for size in 0 -3 32 seven 1.5 1e1 "" " 4" 4294967297 99999999999999999999999; do
        refuses 2 "from 1 to 31" polya polycubes count "$size"
    done
    refuses 2 "from 1 to 20" polya polycubes count 21 --method frontier
    refuses 2 "needs N" polya polycubes count
    refuses 2 "unexpected '5'" polya polycubes count 4 5
    refuses 2 "RxC" polya patterns count --box 3
    refuses 2 "at least one row" polya patterns count --box 0x3
    refuses 2 "years" polya patterns count --box 8x8 --method elements
}

test_bad_options_name_the_cause() {
    refuses 2 "polya polycubes count" polya polycube cuont 3
    refuses 2 "polya verify" polya verfy
    refuses 2 "did you mean --threads?" polya polycubes count 3 --thraeds 2
    refuses 2 "did you mean achiral?" polya polycubes list 3 --kind chiral
    refuses 2 "does not take --band" polya polycubes count 3 --band
    refuses 2 "needs a value" polya polycubes count 3 --checkpoint --quiet
    refuses 2 "given twice" polya polycubes count 3 --kind free --kind fixed
    refuses 2 "cannot be combined" polya patterns count --band --box 2x2
    refuses 2 "such as 512M" polya polycubes count 3 --memory lots
    refuses 2 "--threads must" polya polycubes count 3 --threads 0
    refuses 2 "POLYA_DEVICE" env POLYA_DEVICE=fast polya devices
    refuses 2 "verify --list" polya verify nothing
    refuses 2 "Usage" polya
}

test_every_command_has_help_with_an_example() {
    local command
    expect 0 polya --version
    grep -qE '^polya [0-9]+\.[0-9]+\.[0-9]+$' out
    expect 0 polya --help
    sed -nE '/^Commands/,/^$/s/^  ([a-z]+( [a-z]+)?) .*/\1/p' out >commands
    (($(wc -l <commands) >= 5)) || fail "too few commands"
    while read -ra command; do
        expect 0 polya "${command[@]}" --help
        grep -A 9 '^Example' out | grep -qF "polya ${command[*]}" || fail "no example"
    done <commands
}

test_verify() {
    local totals
    read -ra totals < <(by_size "boolean grids necklaces polycubes-frontier" "" "")
    expect 0 polya verify "${totals[@]}"
    [[ $(head -n 1 out) == $'name\tpublished\tcomputed\tstatus\tseconds\tsource' ]]
    awk -F '\t' 'NR > 1 && ($2 "" != $3 "" || $4 != "ok") { exit 1 } END { if (NR < 8) exit 1 }' out
}

test_output_files() {
    expect 0 polya polycubes count 5 --kind fixed -o result
    [[ ! -s out && $(<result) == 534 ]]
    echo before >log
    polya polycubes count 5 --kind fixed -o /dev/stdout >>log
    [[ $(<log) == $'before\n534' ]]
    refuses 2 "absent/result: cannot write" polya polycubes count 27 -o absent/result
}
