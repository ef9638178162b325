# shellcheck shell=bash
# Representatives of given colourings, and random orbits.
# Time: 2 s

# canon_of GROUP TEXT [OPTION...]
canon_of() {
    printf '%b' "$2" >given
    polya orbits canon "$1" given "${@:3}"
}

test_colorings_are_read_as_they_are_saved() {
    local text two=$'1 1 0 0\n2 0 1 0'
    for text in '0 1 1 0\n0 2 0 1\n' '0110\r\n\r\n.2.1 # a remark' '0,1,1,0\n"0";"2";"0";"1"' \
        '0\t1\t1\t0\n0.0 2.0 0e0 1.000e+00' '[[0, 1, 1, 0], [0, 2, 0, 1]]' \
        '[\n [\n  0,\n  1, 1,\n 0\n ],\n (0,2,0,1)\n]' '\xEF\xBB\xBF{0,1,1,0}\n[0 2 0 1]'; do
        prints "$two" canon_of cyclic:4 "$text"
        [[ ! -s err ]] || fail "a note for: $text"
    done
    gzip <given | prints "$two" polya orbits canon cyclic:4 -
    prints "$two" canon_of cyclic:4 'a,b,c,d\n0,1,1,0\n0,2,0,1'
    says "given:1: ignoring this line as a title"
    prints "$two" canon_of cyclic:4 '0 1 1 0\t4\n0 2 0 1\t4'
    says "as an orbit's size"
    prints '3 0 1 2' canon_of cyclic:4 '0,1,2,3'
    says "remove it if it numbers the columns"
    prints $'1 1 0 1 0 0\n2 0 0 0 0 0' canon_of matrix:2x3 '001\n101\n\n[[0,0,0],[0,2,0]]'
    expect 0 canon_of cyclic:4 ''
    says "given holds no colouring"
}

test_bad_colorings_are_refused_with_their_place() {
    refuses 2 "given:2: this colouring has 3 colours, but the group has 4" canon_of cyclic:4 '\n0 1 1\n0'
    refuses 2 "given:1: this colouring has 5" canon_of cyclic:4 '[0,1,1,0,1]'
    refuses 2 "given:1: '256' is not a colour" canon_of cyclic:2 '0 256'
    refuses 2 "'1.5' is not a colour" canon_of cyclic:2 '0 1.5'
    refuses 2 "given:2: 'n/a' is not a colour" canon_of cyclic:3 '# a,b,c\nn/a,1,0'
    refuses 2 "never closed" canon_of cyclic:2 '[0,1'
    refuses 2 "has 3 colours" canon_of matrix:2x3 '0 1 1'
    refuses 2 "no line is a colouring" canon_of cyclic:2 'red blue'
    refuses 2 "'a' is not a colour" canon_of cyclic:2 'a b\n0 1' --colorings-format numbers
    refuses 2 "JSON" canon_of cyclic:2 '{"colors": [0, 1]}'
    refuses 2 "given:1: point 2 has colour 2" canon_of cyclic:2 '0 2' --color-group cyclic
    refuses 2 "has 5 vertices, and the group has 4" canon_of graphs:4 'DUW'
    refuses 2 "no tournament" canon_of tournaments:3 '&B??'
    refuses 2 "but not both" polya orbits canon - -
}

test_a_list_is_its_own_representatives() {
    local line
    for line in "graphs:8 24,4" "matrix:4x7 24,4" "sudoku:3x3 78,3"; do
        polya orbits list "${line% *}" --content "${line#* }" --with-size -o list
        prints "$(<list)" polya orbits canon "${line% *}" list --with-size
    done
    polya orbits list dihedral:5 --colors 3 --color-group cyclic --with-size -o list
    cut -f1 list | tr 012 120 | rev >turned
    prints "$(<list)" polya orbits canon dihedral:5 turned --colors 3 --color-group cyclic --with-size
}

test_graphs_from_nauty_get_the_lines_of_the_list() {
    needs_program nauty-geng
    polya orbits list graphs:7 --format graph6 | sort >listed
    nauty-geng -q 7 | polya orbits canon graphs:7 - --format graph6 | sort | cmp - listed
    polya orbits list tournaments:6 --format digraph6 | sort >listed
    nauty-gentourng -qz 6 | polya orbits canon tournaments:6 - --format digraph6 | sort | cmp - listed
}

# Each line of the list comes 200 times, give or take five deviations.
test_samples_are_uniform_on_the_list() {
    local question
    while read -ra question; do
        polya orbits list "${question[@]}" --with-size | sort >listed
        polya orbits sample "${question[@]}" --with-size --count $((200 * $(wc -l <listed))) |
            sort | uniq -c >hits
        sed 's/^ *[0-9]* //' hits | cmp - listed || fail "other orbits for ${question[*]}"
        awk '$1 < 130 || $1 > 270 { exit 1 }' hits || fail "not uniform for ${question[*]}"
    done <<'EOF'
tournaments:6
graphs:12 --content 62,4
dihedral:8 --aperiodic
cyclic:8 --aperiodic --content 3..4,4..5
dihedral:6 --colors 3 --color-group symmetric
symmetric:4 --colors 3 --color-group cyclic
cube:faces --colors 3 --color-group (1,2)
alternating:4 --colors 5
symmetric:30 --sum 9
EOF
}

test_a_seed_gives_the_same_first_lines() {
    polya orbits sample cyclic:5 --count 70000 --seed 3 >long
    prints "$(head -3 long)" polya orbits sample cyclic:5 --count 3 --seed 3
    [[ $(head -100 long) != "$(tail -n +65537 long | head -100)" ]] || fail "a batch repeats"
    [[ $(head -20 long) != "$(polya orbits sample cyclic:5 --count 20)" ]] || fail "no seed"
}

test_large_groups_are_sampled() {
    polya orbits sample graphs:30 --count 3 >drawn
    prints "$(<drawn)" polya orbits canon graphs:30 drawn
    expect 0 polya orbits sample symmetric:100 --colors 3
    expect 0 polya orbits sample graphs:30 --content 200,235
    says "some colouring of its orbit"
    refuses 2 "needs its representative" polya orbits sample graphs:30 --content 200,235 --with-size
}

test_samples_refuse_what_they_cannot_draw() {
    refuses 2 "no such orbit" polya orbits sample symmetric:4 --aperiodic
    refuses 2 "not for a table" polya orbits sample cyclic:4 --colors 2..3
    refuses 2 "one group" polya orbits sample cyclic:4..5
    refuses 2 "sum of 255" polya orbits sample cyclic:4 --sum 256
    refuses 2 "with no content" polya orbits sample cyclic:4 --content 2,2 --color-group cyclic
    refuses 2 "acts on pairs" polya orbits sample cyclic:4 --format graph6
}
