# shellcheck shell=bash
# BurrTools' files, from the command line.
# Time: 2 s

test_a_written_file_gives_the_same_count() {
    local puzzle=(3x4 --pieces tetromino:LS --copies any --holes 4 --no-flip) count
    count=$(polya pack count "${puzzle[@]}")
    expect 0 polya pack solve "${puzzle[@]}" --all -o held.xmpuzzle.gz
    says "held.xmpuzzle.gz: BurrTools flips pieces" "copies of the piece Hole"
    (($(gunzip <held.xmpuzzle.gz | grep -c '<assembly>') == count && count > 1))
    prints "$count" polya pack count held.xmpuzzle.gz
    says "does not test whether one comes apart"
}

test_a_list_that_stops_early_is_partial() {
    polya pack solve 3x3x3 --all --limit 5 -o five.xmpuzzle
    grep -q 'state="3" assemblies="5"' five.xmpuzzle
    prints 240 polya pack count five.xmpuzzle
}

test_twins_get_a_note() {
    polya pack solve 2x3 --pieces VV --distinct -o twins.xmpuzzle
    prints 2 polya pack count twins.xmpuzzle --up-to none
    says "twins.xmpuzzle:8: reading the shape S2 as a copy" "and so does --distinct"
    prints 4 polya pack count twins.xmpuzzle --up-to none --distinct
}

test_a_problem_needs_a_result() {
    polya pack solve 2x3 --pieces VV -o pair.xmpuzzle
    sed 's/<result id="1"/<result id="4294967295"/' pair.xmpuzzle >unset.xmpuzzle
    refuses 2 "the problem has no result shape" polya pack count unset.xmpuzzle
    prints 1 polya pack count 3x2 --pieces unset.xmpuzzle
}
