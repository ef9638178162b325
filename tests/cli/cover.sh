# shellcheck shell=bash disable=SC2154
# Exact covers: bounded items, the two searches, and their stored files.
# Time: 3 s

write_bounded() {
    printf '%s\n' '2|a 2|b 2|c' 'a b' 'b c' 'a c' 'a b c' a c >bounded.dlx
}

# problem_of SAMPLE writes the problem that it counts.
problem_of() {
    jq -j .job.dlx "$POLYA_SAMPLES/$1" >problem.dlx
}

# The solutions on standard input, a line each, in one order.
sorted_solutions() {
    awk -v RS= '{ gsub(/\n/, ","); print }' | sort
}

test_bounded_items_need_no_ordinary_one() {
    local method wanted=$'a b,a b c,c\na b,b c,a c\na b,b c,a,c\nb c,a b c,a'
    write_bounded
    for method in auto search sparse; do
        prints 4 polya cover count bounded.dlx --method "$method"
        expect 0 polya cover solve bounded.dlx --all --method "$method"
        [[ $(sorted_solutions <out) == "$(sort <<<"$wanted")" ]] || fail "wrong solutions by $method"
    done
    prints $'a b\nb c\na c' polya cover solve bounded.dlx
    printf '0:1|a\na\n' >optional.dlx
    prints $'\na' polya cover solve optional.dlx --all
    says "takes no option"
    printf '3:2|a\na\n' >reversed.dlx
    refuses 2 "not below its lower one" polya cover count reversed.dlx
}

test_a_short_search_opens_no_device() {
    write_bounded
    printf 'a b\na\na b\n' >lone.dlx
    prints 4 env OCL_ICD_VENDORS=/nonexistent polya cover count bounded.dlx
    expect 0 env OCL_ICD_VENDORS=/nonexistent polya cover solve bounded.dlx --all
    prints "a b" env OCL_ICD_VENDORS=/nonexistent polya cover solve lone.dlx
    expect 0 polya cover count bounded.dlx --shard 0/2 -o part0
    expect 0 polya cover count bounded.dlx --shard 1/2 -o part1
    prints 4 polya merge part0 part1
}

test_a_double_check_takes_the_other_search() {
    write_bounded
    prints 4 polya cover count bounded.dlx --double-check
    says "by the search method"
    prints 4 polya cover count bounded.dlx --double-check --method search --checkpoint run.json
    says "by the sparse method"
    [[ $(jq -r .job.method run.json.check) == sparse ]]
    refuses 2 "belongs to plan 2" polya cover count bounded.dlx --method sparse --plan 1

    awk 'BEGIN { for (i = 0; i < 40000; i++) printf "i%d ", i
        for (i = 1; i < 40000; i++) printf "\ni%d i%d", i - 1, i }' >large.dlx
    prints 1 polya cover count large.dlx --double-check
    says "another split"
    refuses 2 "The sparse method has no such limit" polya cover count large.dlx --plan 1
}

# The first release wrote these, for a problem that now gets the sparse search.
test_released_files_resume_and_merge() {
    problem_of covers-search-v1.json
    expect 0 polya cover count problem.dlx --shard 1/2 -o part
    refuses 2 "--plan 1" polya merge part "$POLYA_SAMPLES/covers-search-v1.json"
    expect 0 polya cover count problem.dlx --shard 1/2 -o part --plan 1
    prints "$(polya cover count problem.dlx)" polya merge part "$POLYA_SAMPLES/covers-search-v1.json"

    cp "$POLYA_SAMPLES/checkpoint-covers-v1.json" run.json
    cp "$POLYA_SAMPLES/checkpoint-covers-v1.json.check" run.json.check
    prints "$(polya cover count problem.dlx)" polya cover count problem.dlx --checkpoint run.json --double-check
    says "count from run.json," "count from run.json.check" "another split"
}

test_a_stored_part_pins_the_sparse_plan() {
    problem_of covers-sparse-v2.json
    expect 0 polya cover count problem.dlx --shard 1/2 -o part
    prints "$(polya cover count problem.dlx --plan 1)" polya merge part "$POLYA_SAMPLES/covers-sparse-v2.json"
}

# The digest is that of the first release's output.
test_a_list_keeps_its_released_order() {
    problem_of covers-search-v1.json
    expect 0 polya cover solve problem.dlx --all
    [[ $(cksum <out) == "4249810976 14404" ]]
}

test_a_stopped_sparse_count_resumes() {
    problem_of covers-sparse-v2.json
    local count=(polya cover count problem.dlx --checkpoint run.json --threads 1)
    start "${with_faults[@]}" STALL_LAUNCH=6 "${count[@]}"
    eventually has_finished_tasks run.json
    finish KILL
    prints "$(polya cover count problem.dlx)" "${count[@]}"
    says "resuming from"
}

test_the_corpus_gets_the_search_that_suits_it() {
    needs_corpus
    local problems=$POLYA_CORPUS/packing/problems
    prints 1 polya cover count "$problems/forced_10000.dlx"
    prints 123 polya cover count "$problems/sparse_1300.dlx" --checkpoint sparse.json
    prints 11520 polya cover count "$problems/soma_3x3x3_full.dlx" --checkpoint dense.json
    [[ $(jq -r .job.method sparse.json dense.json) == $'sparse\nsearch' ]]
}
