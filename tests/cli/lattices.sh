# shellcheck shell=bash disable=SC2154
# Other dimensions and lattices, and symmetry classes, from the command line.
# Time: 15 s

test_each_form_has_its_columns() {
    local count=(polya polycubes count)
    prints $'n\tfixed\tone_sided\tfree\tachiral\n1\t2\t1\t1\t1\n2\t4\t1\t1\t1' "${count[@]}" 2 --lattice diamond
    prints $'n\tfixed\n1\t1\n2\t100\n3\t19900' "${count[@]}" 3 --dimension 100
    prints $'dimension\tproper\n0\t0\n1\t1\n2\t17\n3\t32' "${count[@]}" 4 --by-dimension
    prints $'dimension\tproper\n0\t1' "${count[@]}" 1 --by-dimension
    prints 12 "${count[@]}" 5 --dimension 2 --kind free
    prints 6 "${count[@]}" 5 --kind chiral
    prints 6 "${count[@]}" 5 --kind chiral --method frontier
    prints 6 "${count[@]}" 5 --kind chiral --plan 1
    prints 6 "${count[@]}" 6 --class ee
    prints $'1 0\n2 1\n3 1\n4 2' "${count[@]}" 4 --class BBC --format bfile
    expect 0 "${count[@]}" 5 --by-symmetry
    [[ $(head -n 2 out) == $'class\torder\tfree\nI\t1\t4' && $(wc -l <out) == 34 ]]
    prints "$(sed 2d out)" "${count[@]}" 5 --symmetric-only
}

test_the_defaults_are_the_cubic_count() {
    expect 0 polya polycubes count 9 --shard 0/2 -o part0
    expect 0 polya polycubes count 9 --shard 1/2 -o part1 --dimension 3 --lattice cubic
    prints "$(polya polycubes count 9)" polya merge part0 part1
}

test_each_count_takes_the_options_of_long_runs() {
    local question count
    for question in "11 --by-dimension" "10 --dimension 4" "12 --lattice bcc" "30 --class CD" \
        "13 --lattice diamond" "12 --by-symmetry" "11 --dimension 5"; do
        read -ra count <<<"polya polycubes count $question"
        expect 0 "${count[@]}" --double-check --checkpoint run.json
        says "another split"
        mv out whole
        expect 0 "${count[@]}" --shard 0/2 -o part0
        expect 0 "${count[@]}" --shard 1/2 -o part1
        prints "$(<whole)" polya merge part0 part1
        prints "$(<whole)" "${count[@]}" --checkpoint run.json
        expect 0 "${count[@]}" --dry-run
        rm run.json* part?
        ! is_small || break
    done
}

test_ranks_share_a_count_on_another_lattice() {
    needs_program mpirun
    prints 938357 "${on_ranks[@]}" polycubes count 13 --lattice diamond --kind free --mpi
}

test_parts_of_different_lattices_do_not_merge() {
    expect 0 polya polycubes count 9 --shard 0/2 -o part0 --lattice diamond
    expect 0 polya polycubes count 9 --shard 1/2 -o part1
    refuses 2 "lattice" polya merge part0 part1
    refuses 2 "lattice" polya merge part1 part0
}

test_a_repeated_task_prints_no_number() {
    refuses 1 "balance check failed" faulty REPEAT_TASK=1 polya polycubes count 13 --by-dimension
    refuses 1 "balance check failed" faulty REPEAT_TASK=1 polya polycubes count 13 --dimension 4 --kind fixed
}

test_each_limit_is_stated() {
    local count=(polya polycubes count)
    refuses 2 "from 1 to 31, not 32, for a count in 2 dimensions" "${count[@]}" 32 --dimension 2
    refuses 2 "from 1 to 25, not 40, for a count in 4 dimensions" "${count[@]}" 40 --dimension 4
    refuses 2 "from 1 to 21, not 22, for a count in 5 dimensions" "${count[@]}" 22 --dimension 5
    refuses 2 "from 1 to 19, not 20, for a count in 6 dimensions" "${count[@]}" 20 --dimension 6
    refuses 2 "from 1 to 19, not 20, for the table by dimension" "${count[@]}" 20 --by-dimension
    refuses 2 "from 1 to 25, not 26, for a count on the bcc lattice" "${count[@]}" 26 --lattice bcc
    refuses 2 "from 1 to 25, not 26, for the table by colour on the bcc" "${count[@]}" 26 --lattice bcc --by-color
    refuses 2 "from 1 to 31, not 32" "${count[@]}" 32 --lattice diamond
    refuses 2 "from 1 to 31" "${count[@]}" 32 --symmetric-only
    refuses 2 "from 1 to 31, not 32, for the count of class K" "${count[@]}" 32 --class K
    refuses 2 "from 1 to 48, not 49, for the count of class EE" "${count[@]}" 49 --class EE
    refuses 2 "from 1 to 96, not 97, for the count of class G" "${count[@]}" 97 --class G
    refuses 2 "from 2 to 1000000" "${count[@]}" 5 --dimension 1
}

test_what_has_no_answer_is_refused_with_the_reason() {
    local count=(polya polycubes count 5)
    refuses 2 "not bipartite" "${count[@]}" --lattice fcc
    refuses 2 "cubic, bcc or diamond" "${count[@]}" --lattice hexagonal
    refuses 2 "counted in 2, 3 and 4 dimensions" "${count[@]}" --dimension 5 --kind free
    refuses 2 "only the cubic lattice" "${count[@]}" --lattice bcc --dimension 4
    refuses 2 "--by-dimension" "${count[@]}" --by-dimension --dimension 3
    refuses 2 "takes no lattice" "${count[@]}" --by-dimension --lattice bcc
    refuses 2 "fixed shapes, and no other kind" "${count[@]}" --by-dimension --kind free
    refuses 2 "free shapes, and no other kind" "${count[@]}" --class E --kind fixed
    refuses 2 "only for the cubic lattice" "${count[@]}" --by-symmetry --dimension 4
    refuses 2 "the classes are I B C E" "${count[@]}" --class Oh
    refuses 2 "nothing to leave out" "${count[@]}" --class E --symmetric-only
    refuses 2 "has one table" "${count[@]}" --by-color --class E
    refuses 2 "--class NAME" "${count[@]}" --by-symmetry --format bfile
    refuses 2 "within a box" "${count[@]}" --dimension 2 --within 3x3x1
    refuses 2 "not from the frontier method" "${count[@]}" --lattice bcc --method frontier
    refuses 2 "needs plan 2" "${count[@]}" --by-symmetry --plan 1
    refuses 2 "fixed, one-sided, free or achiral" polya polycubes list 5 --kind chiral
}

# Prints a shape in its 48 orientations.
orientations() {
    awk '{ split("123 132 213 231 312 321", orders)
        for (o in orders) for (signs = 0; signs < 8; signs++) {
            for (i = 1; i <= NF; i++) {
                split($i, at, ",")
                for (axis = 1; axis <= 3; axis++) {
                    x = at[substr(orders[o], axis, 1)]
                    printf "%d%s", int(signs / 2 ^ (axis - 1)) % 2 ? 9 - x : x, axis < 3 ? "," : i < NF ? " " : "\n"
                }
            }
        } }'
}

test_the_manual_draws_the_smallest_of_each_class() {
    local docs=$POLYA_SAMPLES/../../docs name order cells shape rows=0
    while read -r name order cells shape; do
        rows=$((rows + 1))
        ((rows % $(by_size 30 3 1) == 0)) || continue
        [[ $(wc -w <<<"$shape") == "$cells" ]]
        expect 0 polya polycubes count "$cells" --class "$name" --format bfile
        [[ $(awk '$2 > 0 { print $1 }' out) == "$cells" ]]
        orientations <<<"$shape" | polya polycubes canon - --kind fixed --unique >forms
        (($(wc -l <forms) * order == 48))
        polya polycubes draw - <<<"$shape" | cmp - "$docs/classes/$name.svg"
    done < <(awk -F ' *[|] *' '/classes\/.*svg/ { print $2, $3, $6 }' "$docs/symmetry.md" |
        paste -d ' ' - "$docs/classes/smallest.txt")
    ((rows == 33))
}
