# shellcheck shell=bash
# Orbit questions in one line: actions, solids, products, colour groups and tables.
# Time: 3 s

# same_index GROUP OPTION...: the closed form agrees with a search among the permutations.
same_index() {
    prints "$(polya orbits index "$@" --method cosets)" polya orbits index "$@"
}

test_cycle_types_agree_with_permutations() {
    local action
    for action in pairs ordered-pairs subsets:3 subsets:4 subsets:5 tuples:3; do
        same_index symmetric:6 --on "$action"
        same_index '(1,2,3,4,5,6)(7,8,9,10)(11,12)' --on "$action"
    done
    same_index cyclic:12 --on subsets:6
    same_index hypercube:5
    same_index square:5
    same_index torus:4x6
}

test_induced_points_are_in_lexicographic_order() {
    local action
    for action in 'pairs {1,2} {1,3} {2,3}' 'ordered-pairs (1,2) (1,3) (2,1) (2,3) (3,1) (3,2)' \
        'tuples:2 (1,1) (1,2) (1,3) (2,1) (2,2) (2,3) (3,1) (3,2) (3,3)'; do
        expect 0 polya orbits points cyclic:3 --on "${action%% *}"
        [[ $(tail -n +2 out | cut -f2 | paste -sd' ') == "${action#* }" ]] || fail "not $action"
    done
    prints $'point\tlabel\n1\t{1,2,3}\n2\t{1,2,4}\n3\t{1,3,4}\n4\t{2,3,4}' polya orbits points hypergraphs:4,3
    prints $'point\tlabel\n1\tblock 1, point 1\n2\tblock 1, point 2\n3\tblock 2, point 1\n4\tblock 2, point 2' \
        polya orbits points 'cyclic:2 wr cyclic:2'
    prints $'point\tlabel\n1\trow 1, column 1\n2\trow 1, column 2' polya orbits points torus:1x2
    prints $'point\tlabel\n1\t00\n2\t01\n3\t10\n4\t11' polya orbits points hypercube:2
}

test_solids_have_their_points_and_symmetries() {
    local name order sizes part found
    while read -r name order sizes; do
        found=""
        for part in vertices edges faces; do
            prints "$order" polya orbits order "$name:$part"
            prints $((order / 2)) polya orbits order "$name:$part" --rotations
            # As 12x5: how many points have how many vertices.
            found+=$(polya orbits points "$name:$part" | awk -F'\t' 'NR > 1 { n[split($2, v, ",")]++ }
                END { for (k = 1; k < 7; k++) if (n[k]) printf " %dx%d", n[k], k }')
        done
        [[ $found == " $sizes" ]] || fail "$name has$found"
    done <<'TABLE'
tetrahedron 24 4x1 6x2 4x3
cube 48 8x1 12x2 6x4
octahedron 48 6x1 12x2 8x3
dodecahedron 120 20x1 30x2 12x5
icosahedron 120 12x1 30x2 20x3
c60 120 60x1 90x2 12x5 20x6
TABLE
    prints "$(polya orbits index hypercube:3)" polya orbits index cube:vertices
    prints "$(polya orbits index graphs:4)" polya orbits index tetrahedron:edges
    prints "$(polya orbits index alternating:4)" polya orbits index tetrahedron:faces --rotations
    prints "$(polya orbits index icosahedron:faces)" polya orbits index dodecahedron:vertices
    expect 0 polya orbits points cube:faces
    grep -qx $'1\t{1,2,3,4}\t-1\t0\t0' out || fail "the first face is not at x = -1"
}

test_expressions_build_products() {
    prints "$(polya orbits index '(1,2,3), (4,5)')" polya orbits index 'cyclic:3 x (1,2)'
    prints "$(polya orbits index cube:faces)" polya orbits index 'symmetric:2 wr symmetric:3'
    prints "$(polya orbits index matrix:3x4)" polya orbits index 'symmetric:3 by symmetric:4'
    prints 36 polya orbits order 'cyclic:2 x cyclic:3 wr cyclic:2'
    prints 72 polya orbits order '(cyclic:2 x cyclic:3) wr cyclic:2'
    prints 33 polya orbits count '(symmetric:4 on pairs) x symmetric:2'
    prints 96 polya orbits order 'square:3 x cube:faces' --rotations
    echo 'dihedral:4 wr cyclic:2' >group.txt
    prints 128 polya orbits order group.txt --on pairs
    prints 2 polya orbits order '(1,2) # acts on two points'
    prints 13 polya orbits count 'matrix:2 x 3'
}

test_ranges_give_tables() {
    prints $'colors\torbits\n2\t10\n3\t57' polya orbits count cube:faces --rotations --colors 2..3
    prints $'content\torbits\n1,3\t1\n2,2\t2' polya orbits count cyclic:4 --content 1..2,any --by-content
    prints $'n\tweight\torbits\n1\t0\t1\n2\t0\t1\n2\t1\t1' polya orbits count graphs:1..2 --by-weight
    prints $'n\tcolors\torbits\n3\t2\t4\n3\t3\t10\n4\t2\t11\n4\t3\t66' polya orbits count graphs:3..4 --colors 2..3
    prints $'n\tpolynomial\n0\t1\n1\tk\n2\t(k^2+k)/2' polya orbits count symmetric:0..2 --polynomial
    prints $'2 0\n3 1\n4 3' polya orbits count graphs:2..4 --content 3,any --format bfile
    prints $'4 5\n5 34' polya orbits count hypergraphs:4..5,3 --format bfile
    prints $'2 34\n3 34' polya orbits count symmetric:5 --on subsets:2..3 --format bfile
    prints $'2 7\n3 64' polya orbits count torus:2..3x2..3 --format bfile
    prints $'2 6\n3 140' polya orbits count square:2..3 --rotations --format bfile
    expect 0 polya orbits count tournaments:1..7 --double-check
    expect 0 polya orbits count digraphs:2..4 --by-content --color-group cyclic --double-check
}

test_many_points_need_only_cycle_types() {
    export OCL_ICD_VENDORS=$PWD/none
    prints 2500 polya orbits count cyclic:5000 --content 2,4998
    prints 2499 polya orbits count cyclic:5000 --content 2,4998 --aperiodic
    prints 4 polya orbits count symmetric:20 --on subsets:4 --content 2,any
    expect 0 polya orbits count dihedral:600 --by-weight
    grep -qx $'7\t'"$(polya orbits count dihedral:600 --content 7,593,0,0)" out || fail "no weight 7"
    grep -qx $'2\t300' out || fail "no weight 2"
    refuses 2 "may have 4096 points, and it has 4845" polya orbits count hypergraphs:20,4 --method cosets
    refuses 2 "may have 4096 points" polya orbits points cyclic:5000
    refuses 2 "may have 65535 points" polya orbits count symmetric:100 --on subsets:50
}

test_a_part_keeps_the_whole_question() {
    local question=(cube:edges --rotations --colors 3 --color-group '(1,2)' --by-content)
    expect 0 polya orbits count "${question[@]}" --shard 0/1 -o part
    prints "$(polya orbits count "${question[@]}")" polya merge part
    expect 0 polya orbits count hypergraphs:4,2 --aperiodic --colors 3 --shard 0/1 -o other
    prints "$(polya orbits count graphs:4 --aperiodic --colors 3)" polya merge other
}

test_questions_without_a_meaning_are_refused() {
    local words line
    while IFS='|' read -r words line; do
        refuses 2 "$words" eval "polya orbits $line"
    done <<'TABLE'
not on 'triples'|count cyclic:4 --on triples
not on 'subsets'|count cyclic:4 --on subsets
vertices, edges or faces|count cube:corners
a family needs a colon|count cube
has rotations to pick out|count cyclic:4 --rotations
has rotations to pick out|count '(1,2) # turns' --rotations
in the operand '(1,1)'|count '(1,1) wr cyclic:2'
brackets must pair up|count '(cyclic:2 x cyclic:2'
two colours are the directions|count tournaments:4 --colors 3
two colours are the directions|index tournaments:4
stand alone|count tournaments:4 --on pairs
must be equal|count torus:1..3x2..3
sums to at most 5|count cyclic:8 --content 1..2,3
number 1 of '3..2,5'|count cyclic:8 --content 3..2,5
one number of colours|count cyclic:4 --colors 2..3 --by-content
cannot be combined|count cyclic:4 --colors 3 --polynomial
--color-group needs|count cyclic:4 --color-group cyclic --polynomial
and not 'all'|count cyclic:4 --color-group all
give their number with --colors|count cyclic:4 --color-group '(1,2,3)'
needs a list of the group|count graphs:12 --aperiodic
steps among the subgroups|count 'dihedral:1000 x cyclic:2' --aperiodic
only the method auto|count cyclic:4 --aperiodic --method elements
narrow their ranges|count cyclic:100 --colors 6 --by-content
has the column weight|count cyclic:1..4 --by-weight --format bfile --column orbits
no --column|index cyclic:4 --format polynomial --column elements
TABLE
}

# gap_agrees GAP_GROUP POINTS ACTION GROUP OPTION...
gap_agrees() {
    echo "index := $(polya orbits index "${@:4}" --format polynomial);;"
    echo "Display(index = CycleIndex($1, $2, $3));"
}

test_gap_reads_the_polynomials() {
    needs_program gap
    {
        for i in {1..12}; do
            echo "x_$i := Indeterminate(Rationals, $i);;"
        done
        gap_agrees 'SymmetricGroup(6)' 'Combinations([1..6], 3)' OnSets hypergraphs:6,3
        gap_agrees 'SymmetricGroup(5)' 'Arrangements([1..5], 2)' OnTuples digraphs:5
        gap_agrees 'Group((1,2,3,4), (1,3))' 'Tuples([1..4], 3)' OnTuples dihedral:4 --on tuples:3
        gap_agrees 'WreathProduct(Group((1,2,3)), SymmetricGroup(3))' '[1..9]' OnPoints 'cyclic:3 wr symmetric:3'
        echo "k := x_1;; Display(Value($(polya orbits count c60:faces --polynomial), [k], [3])"
        echo "  = $(polya orbits count c60:faces --colors 3));"
    } >check.g
    prints $'true\ntrue\ntrue\ntrue\ntrue' gap -A -q -b --quitonbreak <check.g
}
