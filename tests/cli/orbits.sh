# shellcheck shell=bash
# The commands on permutation groups.
# Time: 3 s

rubik_corners='(1,3,8,6)(9,33,25,17)(11,35,27,19), (9,11,16,14)(1,17,41,40)(6,22,46,35)'

test_orbit_questions() {
    prints 78 polya orbits count dihedral:10
    prints 6 polya orbits count '(1,2)' --degree 3
    prints 2 polya orbits count '(1,2,3,4), (1,3)' --content '2, 1, 1'
    prints 6 polya orbits count '(1,2)' --degree 3 --sum 3
    prints $'weight\torbits\n0\t1\n1\t1\n2\t2\n3\t1\n4\t1' polya orbits count cyclic:4 --by-weight
    prints $'n\torbits\n1\t1\n2\t2\n3\t4\n4\t11' polya orbits count graphs:1..4 --method elements
    prints $'0 2\n1 3\n2 6\n3 22' polya orbits count hypercube:0..3 --format bfile
    prints $'cycle_type\telements\n1^3\t1\n1^1 2^1\t3\n3^1\t2' polya orbits index symmetric:3
    prints 7920 polya orbits order '(1,2,3,4,5,6,7,8,9,10,11), (3,7,11,8)(4,10,5,6)'
    prints $'0 0 0\n1 0 0\n1 1 0\n1 1 1' polya orbits list cyclic:3
    says "has 4 colourings"
}

test_closed_forms_need_no_device() {
    export OCL_ICD_VENDORS=$PWD/none
    prints 64001015704527557894928 polya orbits count graphs:16
    prints 4097 polya orbits count symmetric:4096
    prints 746186061249180790 polya orbits count sudoku:3x3
    expect 0 polya orbits count graphs:40 --dry-run
    expect 0 polya orbits count hypercube:10 --shard 0/2 -o first
    expect 0 polya orbits count hypercube:10 --shard 1/2 -o second --checkpoint run
    prints "$(polya orbits count hypercube:10)" polya merge first second
}

test_groups_come_from_files_and_pipes() {
    printf '(1,2,3,4)\r\n(1,3)' | iconv -t UTF-16 >square.txt
    prints 6 polya orbits count square.txt
    gzip <square.txt >packed
    prints 8 polya orbits order - <packed
    prints 9 polya orbits count '[(1,2),(3,4)]'
    says "2 generators"
    printf '(1,2)\n(2,3,2)\n' >repeat.txt
    refuses 2 "repeat.txt:2:6: point 2 is repeated" polya orbits count repeat.txt
    refuses 2 "absent.txt: cannot read" polya orbits count absent.txt
}

test_bad_orbit_questions_name_the_cause() {
    refuses 2 "sums to 7, but the group has 8" polya orbits count cyclic:8 --content 3,4
    refuses 2 "number 2 of" polya orbits count cyclic:8 --content 3,x
    refuses 2 "cannot be combined" polya orbits count cyclic:8 --content 4,4 --colors 2
    refuses 2 "two colours" polya orbits count cyclic:8 --by-weight --colors 3
    refuses 2 "needs a range too" polya orbits count cyclic:1..8 --content 2,2
    refuses 2 "is a range" polya orbits order cyclic:1..8
    refuses 2 "from 5 to" polya orbits count cyclic:5..2
    refuses 2 "may have 65535 points" polya orbits count graphs:363
    refuses 2 "256 colours" polya orbits list cyclic:2 --colors 257
}

test_a_group_too_large_gets_its_order_and_a_time() {
    refuses 2 "20922789888000 elements" polya orbits count graphs:16 --method elements
    says days "--method auto" "--checkpoint"
    refuses 2 "years" polya orbits count symmetric:40 --method elements
    refuses 2 "the limit is" polya orbits index symmetric:200
}

test_orbit_counts_are_double_checked_or_refused() {
    prints 12005168 polya orbits count graphs:10 --double-check
    says "everything by the elements method"
    expect 0 polya orbits count "$(by_size graphs:1..13 graphs:1..13 hypercube:1..12)" --double-check
    says "n up to $(by_size 11 11 8) by the elements method"
    expect 0 polya orbits count matrix:9x9 --double-check
    says "cosets method"
    expect 0 polya orbits count "$rubik_corners" --method elements --double-check
    says "auto method"
    refuses 2 "cannot be double-checked" polya orbits count graphs:40 --double-check
}
