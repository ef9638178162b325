# shellcheck shell=bash disable=SC2154
# A few Sudokus open no device, and hard large ones go to CaDiCaL.
# Time: 3 s

without_devices() {
    env OCL_ICD_VENDORS="$PWD/none" "$@"
}

needs_cadical() {
    grep -q '^has_cadical:.*=TRUE' "$build/CMakeCache.txt" || skip CaDiCaL
}

# Prints a 25x25 grid that keeps about 45% of the cells of a solution.
sparse_grid() {
    local cell row column cells=()
    for ((cell = 0; cell < 625; cell++)); do
        row=$((cell / 25)) column=$((cell % 25)) cells[cell]=0
        ((cell * cell * cell % 641 % 100 >= 45)) || cells[cell]=$(((row * 5 + row / 5 + column) % 25 + 1))
    done
    xargs -n 25 <<<"${cells[*]}"
}

test_one_sudoku_opens_no_device() {
    prints "$solution" without_devices polya sudoku solve "$puzzle"
    prints "$solution" without_devices POLYA_DEVICE=gpu polya sudoku solve "$puzzle"
    prints 1 without_devices polya sudoku count "$hard" --limit 2
    prints "unique minimal" without_devices polya sudoku check "$puzzle"
    prints 288 without_devices polya sudoku count ................
    prints "$(polya sudoku rate "$puzzle" "${on_device[@]}")" without_devices polya sudoku rate "$puzzle"
}

test_a_named_device_and_more_work_need_one() {
    refuses 3 "pocl-opencl-icd" without_devices polya sudoku solve "$puzzle" --device cpu
    refuses 3 "no OpenCL device '63'" polya sudoku solve "$puzzle" --device 63
    refuses 3 "pocl-opencl-icd" without_devices polya sudoku count "${puzzle//?/.}" --limit 1000000
}

# With a device, a short search comes first there.
test_a_sparse_large_grid_is_settled_in_silence() {
    needs_cadical
    sparse_grid >grid
    prints 3+ without_devices CADICAL_VERBOSE=3 polya sudoku count grid --limit 3
    [[ ! -s err ]] || fail "something was said"
    prints multiple polya sudoku solve grid "${on_device[@]}"
}

test_the_reference_large_grids_get_their_answers() {
    needs_corpus
    needs_cadical
    local large=$POLYA_CORPUS/sudoku/large
    prints $'1+\n1+\n1+\n1+' without_devices polya sudoku count "$large"/sparse_25x25_* --limit 1
    without_devices polya sudoku solve "$large"/{*16x16,*-25x25}* >solved
    prints "$(<solved)" polya sudoku solve "$large"/{*16x16,*-25x25}* "${on_device[@]}"
}

test_a_start_loads_and_exports_nothing_foreign() {
    ! readelf -d "$build"/{polya,libpolya.so} | grep -E 'microhttpd|stdc\+\+|gcc_s|mpi\.' || fail "it is loaded"
    ! nm -D --defined-only "$build/libpolya.so" | grep -iE 'cadical| _Z|_Unwind|__cxa' || fail "it is exported"
}
