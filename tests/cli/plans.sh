# shellcheck shell=bash disable=SC2154
# Plans side by side. The samples were written by the first release, which had only plan 1.
# Time: 10 s

# OEIS A038119.
free_16=29915913663

plan_of() {
    jq .job.plan "$1"
}

test_new_jobs_take_the_newest_plan() {
    expect 0 polya polycubes count 8 --shard 0/2 -o newest
    expect 0 polya polycubes count 8 --shard 1/2 -o first --plan 1
    [[ $(plan_of newest) == 2 && $(plan_of first) == 1 ]]
    refuses 2 "first: of plan 1, but newest is of plan 2" polya merge newest first
    says "--plan 1"
    prints 51912 polya patterns count --band --plan 1
    refuses 2 "no plan 3 for polycubes; the plans are 2, 1" polya polycubes count 8 --plan 3
    refuses 2 "no plan 0" polya polycubes count 8 --plan 0
    refuses 2 "the only plan is 1" polya patterns count --band --plan 2
    refuses 2 "--plan must" polya polycubes count 8 --plan new
}

test_each_plan_and_method_states_its_limit() {
    refuses 2 "from 1 to 27, not 28, for plan 1" polya polycubes count 28 --plan 1
    refuses 2 "from 1 to 27, not 28, for the frontier method with --within" \
        polya polycubes count 28 --within 28x1x1
    refuses 2 "from 1 to 27" polya polycubes list 28 --within 28x1x1
    prints 3 polya polycubes count 27 --kind fixed --within 27x1x1 --plan 1
}

test_a_checkpoint_chooses_its_plan() {
    local count=(polya polycubes count 16 --kind free --checkpoint run.json)
    cp "$POLYA_SAMPLES/checkpoint-shard-v1.json" run.json
    refuses 2 "a checkpoint of plan 1, not of plan 2" "${count[@]}" --shard 1/2 -o part1 --plan 2
    expect 0 "${count[@]}" --shard 1/2 --dry-run
    says "resuming from"
    cmp run.json "$POLYA_SAMPLES/checkpoint-shard-v1.json"
    expect 0 "${count[@]}" --shard 1/2 -o part1
    says "resuming from"
    expect 0 polya polycubes count 16 --kind free --shard 0/2 -o part0 --plan 1
    prints "$free_16" polya merge part0 part1

    rm run.json
    prints "$free_16" "${count[@]}"
    refuses 2 "a checkpoint of plan 2, not of plan 1" "${count[@]}" --plan 1
}

test_a_released_double_check_resumes() {
    local count=(polya polycubes count 16 --kind free --checkpoint run.json --double-check)
    cp "$POLYA_SAMPLES/checkpoint-checked-v1.json" run.json
    cp "$POLYA_SAMPLES/checkpoint-checked-v1.json.check" run.json.check
    prints "$free_16" "${count[@]}"
    says "resuming from run.json.check" "another split"

    # A new count has plan 1 for its second search, and so has a use for that file too.
    rm run.json
    cp "$POLYA_SAMPLES/checkpoint-checked-v1.json.check" run.json.check
    prints "$free_16" "${count[@]}"
    says "resuming from run.json.check" "search of plan 1"
    [[ $(plan_of run.json) == 2 ]]
}

test_a_released_checkpoint_resumes_on_ranks() {
    needs_program mpirun
    cp "$POLYA_SAMPLES/checkpoint-v1.json" run.json
    prints "$free_19" "${faulty_ranks[@]}" MEET_IN=count_skeletons \
        polya polycubes count 19 --kind free --mpi --checkpoint run.json
    says "resuming from" "the other ranks did"
}

test_a_projection_samples_the_second_search() {
    expect 0 polya polycubes count 14 --dry-run --double-check --checkpoint run.json
    says "the double check, by plan 1, takes" "the double check, by the frontier method, takes"
    [[ ! -e run.json.check ]]
}

test_the_table_by_color_refuses_what_it_cannot_give() {
    local count=(polya polycubes count 5 --by-color)
    prints $'black\twhite\tshapes\n0\t1\t1\n1\t0\t1' polya polycubes count 1 --by-color
    refuses 2 "fixed shapes, and no other kind" "${count[@]}" --kind free
    refuses 2 "not from the frontier method" "${count[@]}" --method frontier
    refuses 2 "within a box" "${count[@]}" --within 3x3x3
    refuses 2 "needs plan 2" "${count[@]}" --plan 1
    refuses 2 "one index" "${count[@]}" --format bfile --column shapes
    expect 0 "${count[@]}" --shard 0/2 -o part0
    expect 0 "${count[@]}" --shard 1/2 -o part1 --kind fixed
    prints "$("${count[@]}" --double-check)" polya merge part0 part1
    refuses 2 "one index" polya merge part0 part1 --format bfile --column shapes
}

test_a_low_memory_limit_takes_the_earlier_plan() {
    prints 188625900446 polya polycubes count 15 --kind fixed --memory 1M
    says "slower plan 1"
    refuses 3 "raise --memory" polya polycubes count 15 --kind fixed --memory 1M --plan 2
    expect 0 polya polycubes count 15 --kind fixed --checkpoint run.json
    prints 188625900446 polya polycubes count 15 --kind fixed --checkpoint run.json --memory 1M
    expect 0 polya polycubes count "$(by_size 17 17 31)" --memory 48M --dry-run --format json
    jq -e '.rows[0].buffer_bytes | tonumber <= 48 * 1024 * 1024' out
}

# A part with a valid checksum, but with one task twice and another never.
test_an_unbalanced_merge_prints_no_number() {
    local count=(polya polycubes count 13 --kind fixed)
    expect 0 "${count[@]}" --shard 0/2 -o part0
    expect 0 faulty REPEAT_TASK=1 "${count[@]}" --shard 1/2 -o part1
    refuses 1 "balance check failed" polya merge part0 part1
    refuses 1 "balance check failed" faulty REPEAT_TASK=1 "${count[@]}"
}
