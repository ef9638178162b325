# shellcheck shell=bash
# Lists of orbits.
# Time: 3 s

# The checksums are those of the first release's lists. The last is long enough for the host to
# hand it over to a device.
test_released_lists_keep_their_lines() {
    local sum words
    while read -r sum words; do
        read -ra words <<<"$words"
        expect 0 polya orbits list "${words[@]}"
        [[ $(cksum <out) == "$sum "* ]] || fail "another list: ${words[*]}"
    done <<LINES
4192183492 cyclic:18
410704836 dihedral:9 --colors 3
341952814 graphs:8
3864036660 graphs:12 --content 60,6
2859017699 graphs:8 --content 5,23
767876000 graphs:7 --content 2,16,3
3827720071 hypercube:4
1100267129 hypercube:6 --content 60,4
2600007771 matrix:4x5
2843009810 matrix:2x12
2318262291 sudoku:2x2
1839134580 sudoku:3x3 --content 77,4
733313113 symmetric:12 --colors 4
3399490449 alternating:8 --colors 8
557895068 (1,2),(1,3,5,7,9,11,13)(2,4,6,8,10,12,14),(1,3)(2,4) --colors 3
916763238 (1,4),(1,4,7,10,13,16),(2,5),(2,5,8,11,14),(3,6,9,12,15)
1707627094 (1,2,3,4,5,6,7,8,9,10,11),(3,7,11,8)(4,10,5,6) --degree 13 --content 2,9,2
4247038255 graphs:11 --content 43,12
LINES
}

test_lines_of_every_question() {
    prints $'0 0 0\t1\n1 0 0\t3\n1 1 0\t3\n1 1 1\t1' polya orbits list cyclic:3 --with-size
    prints $'1 0 0 0\n1 1 0 0\n1 1 1 0' polya orbits list cyclic:4 --aperiodic
    prints $'1 0 1 0\n1 1 0 0\n1 1 1 0' polya orbits list cyclic:4 --content 1..2,2..3
    prints $'1 0 1 0\t2\n1 1 0 0\t4\n1 1 1 0\t8\n1 1 1 1\t2' \
        polya orbits list cyclic:4 --color-group symmetric --with-size
    prints $'2 1 1\n2 2 0\n3 1 0\n4 0 0' polya orbits list symmetric:3 --sum 4
    prints $'1 0 1\t2\n1 1 1\t6' polya orbits list tournaments:3 --with-size
    expect 0 polya orbits list symmetric:2 --sum 255
    [[ $(sed -n '1p;$p' out) == $'128 127\n255 0' ]]
}

test_lists_refuse_with_the_reason() {
    refuses 2 "a sum of 255, not 256" polya orbits list cyclic:2 --sum 256
    refuses 2 "a table cannot be listed" polya orbits list cyclic:2 --colors 1..3
    refuses 2 "colors, graph6 or digraph6" polya orbits list cyclic:2 --format json
    refuses 2 "acts on pairs" polya orbits list cyclic:6 --format graph6
    refuses 2 "two colours, not 3" polya orbits list graphs:4 --colors 3 --format graph6
    refuses 2 "need digraph6" polya orbits list tournaments:4 --format graph6
    refuses 2 "need graph6" polya orbits list graphs:4 --format digraph6
    refuses 2 "no room for --with-size" polya orbits list graphs:4 --format graph6 --with-size
}

# same_graphs FILE: nauty finds the same graphs in it as in the last output.
same_graphs() {
    [[ -s $1 ]]
    cmp <(nauty-labelg -q out | sort) <(nauty-labelg -q "$1" | sort) || fail "not nauty's graphs"
}

test_nauty_reads_graphs_digraphs_and_tournaments() {
    needs_program nauty-labelg
    local n
    for n in 1 2 3 8; do
        nauty-geng -q "$n" >wanted
        expect 0 polya orbits list "graphs:$n" --format graph6
        same_graphs wanted
    done
    nauty-geng -q 4 | nauty-directg -q >wanted
    expect 0 polya orbits list digraphs:4 --format digraph6
    same_graphs wanted
    for n in 2 7; do
        nauty-gentourng -qz "$n" >wanted
        expect 0 polya orbits list "tournaments:$n" --format digraph6
        same_graphs wanted
    done
    nauty-genspecialg -qg -k63 >wanted
    expect 0 polya orbits list graphs:63 --content 0,1953 --format graph6
    cmp out wanted
}

# Isomorphism classes cannot tell an arc from its reverse, or an edge from its absence.
test_graph6_keeps_the_numbers_of_the_vertices() {
    prints $'C`\nCo' polya orbits list graphs:4 --content 4,2 --format graph6
    prints '&BO?' polya orbits list digraphs:3 --content 5,1 --format digraph6
    prints $'&AO\n&A_' polya orbits list symmetric:2 --on tuples:2 --content 3,1 --format digraph6
    prints $'&BP_\n&BX?' polya orbits list tournaments:3 --format digraph6
}

# A list checks its own length, and each of these would take hours by a plain search.
test_easy_lists_end_without_a_device() {
    export OCL_ICD_VENDORS=$PWD/none
    local words
    while read -ra words; do
        expect 0 polya orbits list "${words[@]}"
        says "has $(wc -l <out) colourings"
    done <<LINES
graphs:20 --content 5,185
graphs:20 --content 1,187,2
cyclic:500 --content 2,498
symmetric:100 --colors 3
symmetric:1000 --content 100,200,300,400
alternating:300
symmetric:30 --sum 30
matrix:2x60 --content 100,20
($(seq -s, 40)),(1,2),($(seq -s, 41 90)),(41,42)
($(seq -s, 60))($(seq -s, 120 -1 61)),(1,2)(120,119),(1,120)
LINES
    expect 0 polya orbits list 'symmetric:30 wr symmetric:30' --content 20,880
    says "has $(wc -l <out) colourings"
}

test_shards_are_near_each_other_in_length() {
    local words shard lines
    while read -ra words; do
        polya orbits list "${words[@]}" -q >whole
        for shard in {0..7}; do
            polya orbits list "${words[@]}" --shard "$shard/8" -q >"part$shard"
            lines=$(wc -l <"part$shard")
            ((lines * 8 < $(wc -l <whole) * 3 / 2)) || fail "$lines lines in $shard/8 of ${words[*]}"
        done
        cat part? | cmp - whole
    done <<LINES
dihedral:20
cyclic:40 --content 35,5
symmetric:20 --colors 3
LINES
}
