# shellcheck shell=bash disable=SC2154
# Lists, samples and files of polycubes. `finish` sets `code`.
# Time: 6 s

test_shapes_pass_through_files_and_pipes() {
    local name
    prints $'0,0,0 1,0,0 2,0,0' polya polycubes list 3 --within 1x3x1
    polya polycubes list 7 >lines
    (($(wc -l <lines) == 1023))
    for name in plain.pcube whole.pcube.gz text.gz; do
        polya polycubes list 7 -o "$name"
        polya polycubes convert "$name" - | cmp - lines
    done
    gunzip <whole.pcube.gz | cmp - plain.pcube
    [[ $(head -c 8 plain.pcube | od -An -tx1) == " cb ec cb ec 01 00 ff 07" ]]
    polya polycubes list 7 --format pcube --gzip | polya polycubes canon - | cmp - lines
    (($(polya polycubes list 7 --kind fixed | polya polycubes canon - --kind free --unique | wc -l) == 607))
    head -n 1 lines | polya polycubes convert - one.soma
    prints "$(head -n 1 lines)" polya polycubes convert one.soma -
    refuses 2 "exactly one shape" polya polycubes convert lines many.soma
    prints 29 polya polycubes count 5 --kind one-sided --within 9x9x9 --double-check
    refuses 2 "only the frontier" polya polycubes count 5 --within 2x2x2 --method checkerboard
    refuses 2 "from 1 to 20" polya polycubes list 21
}

# These lists are longer than the block that is held back.
test_long_lists_get_their_count() {
    polya polycubes list 11 --shard 0/2 -o first.pcube
    polya polycubes list 11 --shard 1/2 --format pcube | cat >second.pcube
    [[ $(head -c 7 second.pcube | tail -c 1 | od -An -tx1) == " 00" ]]
    (($(for name in first second; do polya polycubes convert $name.pcube -; done | wc -l) == 2522522))
    head -c 5000000 first.pcube >cut.pcube
    expect 2 polya polycubes convert cut.pcube out.pcube
    says "record "
    [[ ! -e out.pcube ]]
}

test_a_list_that_fails_never_looks_complete() {
    refuses 3 "GB free" polya polycubes list 19 -o huge.pcube
    refuses 3 "free some space" bash -c 'ulimit -f 10000 && polya polycubes list 11 -o full.pcube'
    [[ $(ls) == $'err\nout' ]]
    start polya polycubes list 14 --within 9x9x9 --format pcube --shard 0/99
    eventually test -s background.out
    finish TERM
    mv out stopped.pcube
    ((code == 0)) || expect 2 polya polycubes convert stopped.pcube /dev/null
    expect 141 bash -c 'set -o pipefail; env --default-signal=PIPE polya polycubes list 11 | head -n 1'
}

# The digest pins what a seed gives.
test_samples_repeat_and_draw() {
    polya polycubes sample 20 --count 30 --seed 7 >shapes
    [[ $(cksum <shapes) == "3586849528 3600" ]]
    prints "$(head -n 2 shapes)" polya polycubes sample 20 --count 2 --seed 7 --threads 1
    [[ $(polya polycubes sample 20 --seed 8) != "$(head -n 1 shapes)" ]]
    refuses 2 "from 1 to 64" polya polycubes sample 65
    polya polycubes list 5 | polya polycubes draw - | cmp - "$POLYA_SAMPLES/../../docs/pentacubes.svg"
    # A domino shows five faces.
    (($(echo 0,0,0 0,0,1 | polya polycubes draw - --as-given | grep -c '<path') == 5))
    refuses 2 "no shape" polya polycubes draw /dev/null
}

test_a_damaged_coordinate_is_no_figure() {
    echo n/a,0,0 0,1,0 >damaged
    refuses 2 "'n/a' is not a coordinate" polya polycubes canon damaged
}
