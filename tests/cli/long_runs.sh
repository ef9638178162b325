# shellcheck shell=bash disable=SC2154
# Checkpoints, signals, shards and projections. `finish` sets `code`.
# Time: 31 s

record=$POLYA_SAMPLES/../../docs/records/polycubes-27.jsonl

test_signals_save_and_print_no_result() {
    local signal
    for signal in INT TERM; do
        start polya polycubes count 23 --threads 1 --checkpoint "$signal.json"
        eventually has_finished_tasks "$signal.json"
        cp "$signal.json" earlier.json
        finish "$signal"
        ((code == 128 + $(kill -l "$signal"))) || fail "exit code $code after $signal"
        [[ ! -s out && ! -e $signal.json.lock ]]
        says "resumes from the checkpoint"
        if cmp -s earlier.json "$signal.json"; then
            fail "$signal did not save"
        fi
    done
}

has_saved_more_or_ended() {
    [[ -s background.out ]] || { has_finished_tasks "$1" && ! cmp -s earlier.json "$1"; }
}

# Each kill waits for a save of new work, so it falls within the count however slow the start.
test_runs_killed_at_random_end_in_the_right_count() {
    local run=(polya polycubes count 19 --kind free --checkpoint run.json) kills
    : >earlier.json
    for ((kills = 0; kills < $(by_size 2 5 5); kills++)); do
        start "${with_faults[@]}" READS_LINGER=20 "${run[@]}" --threads 1
        eventually has_saved_more_or_ended run.json
        sleep "0.$((RANDOM % 5))$((RANDOM % 10))"
        finish KILL
        ((code == 137)) || [[ $(<out) == "$free_19" ]] || fail "exit code $code"
        cp run.json earlier.json
    done
    prints "$free_19" "${run[@]}"
    says run.json
    # A finished checkpoint needs no device.
    prints "$free_19" env OCL_ICD_VENDORS="$PWD/none" "${run[@]}"
}

test_unusable_checkpoints_are_left_untouched() {
    local run=(polya polycubes count 12 --kind fixed --checkpoint) file
    expect 0 "${run[@]}" good
    expect 0 polya polycubes count 11 --kind fixed --checkpoint other
    expect 0 "${run[@]}" shard --shard 1/2 -o part
    sed 's/"fixed 06 06": "/"fixed 06 06": "1/' good >altered
    head -c 200 good >short
    echo "my notes" >notes
    : >empty
    for file in altered:checksum short:damaged notes:damaged empty:damaged "part:finished part" \
        "other:cells is 11, not 12" "shard:shard 1/2"; do
        cp "${file%%:*}" before
        refuses 2 "${file#*:}" "${run[@]}" "${file%%:*}"
        cmp before "${file%%:*}"
    done
    refuses 2 "ordinary file" "${run[@]}" .
    refuses 2 "two files" "${run[@]}" good -o ./good
    refuses 2 "two files" "${run[@]}" shard --shard 1/2 -o shard
}

test_a_checkpoint_serves_one_run_at_a_time() {
    start polya polycubes count 21 --threads 1 --checkpoint run.json
    eventually test -s run.json
    ln -s run.json alias.json
    refuses 2 "in use by another run" polya polycubes count 21 --checkpoint alias.json
    finish TERM
    ((code == 143)) || fail "exit code $code after TERM"
}

test_merge_prints_what_the_whole_run_would() {
    local i format
    for i in 0 1 2; do
        expect 0 polya polycubes count 14 --shard "$i/3" -o "part$i" --checkpoint "run$i"
        [[ ! -s out ]]
    done
    sed 's/$/\r/' part1 | iconv -t UTF-16 >windows
    jq -S . part2 | gzip >packed
    for format in tsv csv; do
        prints "$(polya polycubes count 14 --format $format)" \
            polya merge packed - windows --format $format <part0
    done
    expect 0 polya merge part? --format bfile --column free
    [[ $(tail -n 1 out) == "14 520878101" ]]
}

test_merge_names_every_bad_part() {
    local i
    for i in 0 1 2; do
        expect 0 polya polycubes count 10 --shard "$i/7" -o "part$i"
    done
    expect 0 polya polycubes count 11 --shard 3/7 -o larger
    expect 0 polya polycubes count 10 --shard 3/8 -o eighth
    sed 's/"shard": 2/"shard": 3/' part2 >forged
    cp part1 again
    refuses 2 "cannot merge" polya merge larger part? again forged eighth absent
    says "larger: from another job" "cells is 11, not 10" "again: shard 1/7 is repeated" \
        "forged: damaged" "eighth: one of 8 shards" "absent: cannot read" \
        "shards 3/7 to 6/7 are missing"
    refuses 2 "overwrite" polya merge part? -o part1
    refuses 2 "-o PART" polya polycubes count 10 --shard 0/2
    refuses 2 "no shard 2/2" polya polycubes count 10 --shard 2/2 -o part
    refuses 2 "--split 2" polya polycubes count 10 --shard 0/2 -o part --double-check
}

# Each sample was written by the release that brought its plan. They pin the format and every plan.
test_stored_files_still_open() {
    local sample arguments whole
    while read -r sample arguments; do
        read -ra arguments <<<"$arguments"
        case "$sample $(by_size small usual long)" in
        "polycubes-v2.json small" | "orbits-cosets-v1.json small" | animals-*" small") continue ;;
        # The record's table spares a second count of 20 cells.
        "polycubes-v2.json usual") whole=$(polya merge "$record" --cells 20) ;;
        *) whole=$(polya "${arguments[@]}") ;;
        esac
        expect 0 polya "${arguments[@]}" --shard 1/2 -o part
        prints "$whole" polya merge part "$POLYA_SAMPLES/$sample"
    done <"$POLYA_SAMPLES/parts.txt"
    cp "$POLYA_SAMPLES/checkpoint-v1.json" run.json
    prints "$free_19" polya polycubes count 19 --kind free --checkpoint run.json
    says "resuming from"
}

test_merge_gives_what_else_a_count_of_polycubes_includes() {
    expect 0 polya polycubes count 9 --shard 0/1 -o kinds
    expect 0 polya polycubes count 9 --symmetric-only --shard 0/1 -o classes
    expect 0 polya polycubes count 9 --by-dimension --shard 0/1 -o proper
    expect 0 polya orbits count cyclic:4 --shard 0/1 -o orbits
    prints 8 polya merge kinds --kind one-sided --cells 4
    prints "$(polya polycubes count 9 --class CE --format bfile)" polya merge classes --class ce --format bfile
    prints "$(polya polycubes count 9 --dimension 6 --kind fixed)" polya merge proper --dimension 6
    refuses 2 "choose it with --class NAME" polya merge classes --format bfile --column free
    refuses 2 "count to 9 cells, and not to 10" polya merge kinds --cells 10
    refuses 2 "--cells" polya merge kinds --cells 0
    refuses 2 "UTF-8" polya merge classes --class $'\xff'
    refuses 2 "orbits: from a count of orbits" polya merge orbits --kind free
}

test_merge_reads_several_parts_from_one_file() {
    local i whole file
    for i in 0 1 2; do
        expect 0 polya polycubes count 10 --shard "$i/3" -o "part$i"
    done
    whole=$(polya polycubes count 10)
    jq -c . part? >lines
    cat part? >joined
    jq -cj . part? >unbroken
    { printf '\xef\xbb\xbf' && sed 's/$/\r\n\r/' lines; } >windows
    head -c -1 lines | gzip >packed
    for file in lines joined unbroken windows packed; do
        prints "$whole" polya merge "$file"
    done
    head -n 2 lines >two
    prints "$whole" polya merge part2 - <two

    { sed '2s/"shard":1/"shard":2/' lines && echo && head -n 1 lines && echo '[]'; } >bad
    refuses 2 "bad:2: damaged: the checksum" polya merge bad
    says "bad:5: shard 0/3 is repeated; bad:1 has it too" "bad:6: not a checkpoint or part" \
        "shard 1/3 is missing"
    head -c -20 lines >short
    refuses 2 "short:3: damaged" polya merge short
    echo >blank
    refuses 2 "blank: damaged: it is empty" polya merge lines blank
    refuses 2 "lines:2: damaged" polya polycubes count 10 --shard 0/3 -o part --checkpoint lines
}

test_all_devices_share_one_count() {
    expect 0 on_two_devices polya devices --device all
    (($(grep -c 'yes$' out) == 2)) || fail "two devices were not chosen"
    prints "$free_19" on_two_devices MEET_IN=count_fixed \
        polya polycubes count 19 --kind free --device all
    launched_on 2 count_fixed
    prints 1279537 on_two_devices MEET_IN=grow_frontier READS_LINGER=20 \
        polya polycubes count 11 --kind free --method frontier --device all
    launched_on 2 grow_frontier 7 # Each device first grows the roots, in 6 launches.
    prints 746186061249180790 on_two_devices MEET_IN=count_cycles \
        polya patterns count --method elements --device all
    launched_on 2 count_cycles
    prints 3811 on_two_devices polya polycubes count 8 --kind free --device 1
    launched_on 1 count_fixed 1
}

test_a_dry_run_writes_nothing() {
    expect 0 polya polycubes count 23 --threads 1 --dry-run --shard 0/2 -o part --checkpoint run --format json
    jq -e '.rows[0] | (.sampled | tonumber) < (.tasks | tonumber) and .seconds > 0
        and .buffer_bytes < .process_bytes' out
    [[ ! -e part && ! -e run ]]
}

# The largest count also has to start within the memory that the manual names.
test_a_run_of_over_an_hour_says_so() {
    start polya polycubes count 31 --memory 48M --threads 1 --quiet
    eventually grep -q "over an hour.*--checkpoint" background.err
    finish INT
    ((code == 130))
}

test_a_double_check_reports_itself() {
    prints 3811 polya polycubes count 8 --kind free --double-check
    says "agrees" "frontier method" "search of plan 1"
}
