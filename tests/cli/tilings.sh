# shellcheck shell=bash disable=SC2154
# Counts of packings by memo as jobs, and the choice between the methods.
# Time: 6 s

dominoes=(--pieces domino --copies any)

# OEIS A004003.
dominoes_14=112202208776036178000000
dominoes_18=548943583215388338077567813208427340288

# Twelve L-trominoes, as the first release could state them.
trominoes=(polya pack count 3x3x4 --pieces VVVVVVVVVVVV)

method_of() {
    "$@" --format json | jq -r .method
}

# mutilated SIDE draws a square without two opposite corners.
mutilated() {
    local row full
    full=$(printf "%$1s" | tr ' ' o)
    echo ".${full:1}"
    for ((row = 2; row < $1; row++)); do
        echo "$full"
    done
    echo "${full:1}."
}

test_a_small_sweep_needs_no_device() {
    mkdir none
    local count=(env OCL_ICD_VENDORS="$PWD/none" polya pack count)
    prints 467966840 "${count[@]}" 12x9 --pieces tromino:L --copies any --up-to none
    prints 1629189 "${count[@]}" 8x8 "${dominoes[@]}"
    expect 3 "${count[@]}" 20x20 "${dominoes[@]}"
}

test_a_method_and_a_plan_choose_each_other() {
    [[ $(method_of "${trominoes[@]}") == memo ]]
    [[ $(method_of "${trominoes[@]}" --plan 1) == placements ]]
    [[ $(method_of "${trominoes[@]}" --plan 1 --method auto) == placements ]]
    [[ $(method_of polya pack count 3x3x3) == placements ]]
    [[ $(method_of polya pack count 3x3x3 --plan 2) == memo ]]
    prints 240 polya pack count 3x3x3 --method memo
    refuses 2 "belongs to plan 2, not to plan 1" "${trominoes[@]}" --plan 1 --method memo
    refuses 2 "no simple proof" "${trominoes[@]}" --method obstacle
}

test_a_released_checkpoint_brings_back_the_search() {
    local count=("${trominoes[@]}" --shard 1/2 --checkpoint run.json -o part)
    cp "$POLYA_SAMPLES/checkpoint-packings-v1.json" run.json
    refuses 2 "another job" "${count[@]}" --method memo
    expect 0 "${count[@]}"
    says "from run.json"
    prints "$("${trominoes[@]}")" polya merge part "$POLYA_SAMPLES/packings-repeated-v1.json"
    expect 0 "${trominoes[@]}" --shard 1/2 -o by-memo
    refuses 2 "--plan 1" polya merge by-memo "$POLYA_SAMPLES/packings-repeated-v1.json"
}

test_a_double_check_searches_if_it_can() {
    expect 0 "${trominoes[@]}" --double-check --checkpoint run.json
    says "everything by the placements method"
    [[ $(jq -r '.job.method' run.json run.json.check | paste -sd ' ') == "memo placements" ]]
    prints "$dominoes_14" polya pack count 14x14 "${dominoes[@]}" --up-to none --double-check
    says "memo method with the cells in another order"
}

test_an_obstacle_gives_zero_at_once() {
    mutilated 10 >small
    mutilated 30 >large
    prints 0 polya pack count large "${dominoes[@]}"
    says "checkerboard"
    prints 0 polya pack count small "${dominoes[@]}" --double-check
    says "everything by the memo method"
    refuses 2 "cannot be double-checked" polya pack count large "${dominoes[@]}" --double-check
    expect 0 polya pack count large "${dominoes[@]}" --shard 0/1 -o part
    prints 0 polya merge part
}

test_little_memory_splits_a_sweep_or_falls_back() {
    local count=(polya pack count 18x18 "${dominoes[@]}" --up-to none)
    prints "$dominoes_18" "${count[@]}" --memory 3M
    refuses 3 "raise --memory" "${count[@]}" --memory 16K
    count=(polya pack count 10x10 --pieces pentomino:L --copies any --memory 1M)
    expect 0 "${count[@]}" --format json
    says "slower plan 1"
    [[ $(jq -r .method out) == placements ]]
    [[ $(method_of "${count[@]}" --method memo) == memo ]]
}

test_a_long_sweep_stops_at_a_signal() {
    start polya pack count 24x24 "${dominoes[@]}" --memory 4M --checkpoint run.json
    eventually grep -q "so it is split" background.err
    finish INT
    ((code == 130))
    says "resumes from the checkpoint"
}

test_ranks_share_the_sweeps() {
    needs_program mpirun
    prints 1629189 "${on_ranks[@]}" pack count 8x8 "${dominoes[@]}" --mpi
}
