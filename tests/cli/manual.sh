# shellcheck shell=bash disable=SC2016,SC2154
# The manual's examples and links, and the promise of compatibility.
# Time: 15 s
#
# Each page with examples has a test, such as test_the_examples_of_long_runs. Its blocks run in
# order, in one shell and one folder:
#
#   sh, bash  Every command must succeed. A comment that is one number is its output.
#   console   A command follows "$ ", and then its output, in which spaces and tabs are alike.
#             A line that starts with "polya: " is from standard error. `$ cat FILE` of a file that
#             no earlier command names shows a sample, and the test writes that file.

repository=$POLYA_SAMPLES/../..
pages=("$repository"/README.md "$repository"/docs/*.md)

# A command that takes minutes must still be running after a second. Slow reads spare the cores.
as_documented() {
    if [[ " $* " =~ ( count (2[1-9]|3[01]) | count .* bedlam | --error 0.0003 | serve ) && $* != *"21 --lattice bcc"* ]]; then
        faulty READS_LINGER=200 timeout 1 polya "$@" || (($? == 124))
    else
        command polya "$@"
    fi
}

squeeze() {
    sed -E 's/[ \t]+/ /g; s/^ //; s/ $//'
}

# shows COMMAND checks it against its standard input. A command that shows its failure may fail.
shows() {
    local code=0 message
    cat >shown
    eval "$1" >out 2>err </dev/null || code=$?
    [[ $code == 0 || -s shown ]] || fail "exit code $code: $1"
    diff <(sed '/^polya: /d' shown | squeeze) <(squeeze <out) || fail "the page differs from: $1"
    while read -r message; do
        says "$message"
    done < <(sed -n '/^polya: /p' shown)
}

# Prints the blocks of some pages as a script, without the commands that build or install.
script_of() {
    awk -v quote="'" '
        function end_output() {
            if (in_output)
                print "END_OF_OUTPUT"
            in_output = 0
        }
        /^```/ {
            end_output()
            language = substr($0, 4)
            next
        }
        language ~ /^(sh|bash)$/ && !/^(tools\/|cmake |cc |sudo |pip |python3 -m |\(cd )/ {
            if (/^polya .* # [0-9]+$/)
                $0 = "prints " $NF " " $0
            print
            typed = typed " " $0
        }
        language == "console" && /^\$ / {
            end_output()
            is_sample = NF == 3 && $2 == "cat" && !index(typed, " " $3) && !index(typed, ">" $3)
            typed = typed " " $0
            gsub(quote, quote "\"" quote "\"" quote)
            command = is_sample ? "cat >" $3 : "shows " quote substr($0, 3) quote
            print command " <<" quote "END_OF_OUTPUT" quote
            in_output = 1
            next
        }
        in_output' "$@"
}

# Runs the file `script`.
run_script() {
    # shellcheck disable=SC2317
    (
        polya() { as_documented "$@"; }
        srun() { "$@"; }
        mpirun() { "${on_ranks[@]}" "${@:4}"; }
        SLURM_ARRAY_TASK_ID=5
        export SLURM_ARRAY_TASK_ID
        set -o pipefail
        # shellcheck source=/dev/null
        source ./script
    )
}

run_examples() {
    echo "$puzzle" >puzzles.txt
    mkdir -p docs
    ln -sf "$repository/docs/records" docs
    script_of "$1" | sed '/^mpirun /d' >script
    run_script
}

for page in "${pages[@]}"; do
    if is_small && [[ $page == */records.md ]]; then
        continue # It recomputes a shard.
    elif [[ $(script_of "$page") == *polya* ]]; then
        topic=$(basename "${page,,}" .md)
        eval "test_the_examples_of_${topic//-/_}() { run_examples ${page@Q}; }"
    fi
done

test_the_mpirun_commands_in_the_manual_run() {
    needs_program mpirun
    script_of "${pages[@]}" | grep '^mpirun ' >script
    run_script
}

test_a_wrong_example_is_noticed() {
    local example
    for example in $'console\n$ polya orbits order cyclic:4\n5' $'console\n$ polya orbits order' \
        $'console\n$ polya orbits order cyclic:4\npolya: a note\n4' \
        $'console\n$ polya orbits order cyclic:4 -o four\n$ cat four\n5' \
        $'sh\npolya orbits order cyclic:4  # 5'; do
        printf '```%s\n```\n' "$example" >page.md
        if (run_examples page.md); then
            fail "this passed: $example"
        fi
    done
}

# Prints "black white shapes" twice from the table under a heading of the method's page: to `added`
# by adding up its skeletons, and to `stated` from its totals.
add_up_skeletons() {
    awk -F ' *[|] *' -v heading="### $1" '
        /^#/ { is_inside = $0 == heading }
        is_inside && $4 ~ /^[0-9]+$/ {
            black = $3
            for (white = 1; black + white <= 7; white++)
                shapes[black, white] += $4 * $(5 + white)
        }
        is_inside && $2 ~ /^[*][*]T/ {
            gsub(/[*]/, "")
            for (white = 1; black + white <= 7; white++)
                if (shapes[black, white] || $(5 + white) != 0) {
                    print black, white, shapes[black, white] >"added"
                    print black, white, $(5 + white) >"stated"
                }
        }' "$repository/docs/polycube-method.md"
}

test_the_worked_example_adds_up_to_the_count() {
    local example
    for example in '2 In the plane' '3 In space'; do
        add_up_skeletons "${example#* }"
        polya polycubes count 7 --dimension "${example%% *}" --by-color |
            awk '$1 ~ /^[1-3]$/ && $2 > 0 { print $1, $2, $3 }' | sort >counted
        diff added counted
        diff stated counted
    done
}

# Each is (1,2,3)(4,5), of order 6. Those of GAP and Sage add (1,2).
test_the_notations_of_generators_are_read() {
    local example
    sed -n '/^| Notation/,/^$/p' "$repository/docs/groups.md" | grep -oP '`[^`]*`' |
        tr -d '`' | grep -v = >examples
    while read -r example; do
        if [[ $example == *Group* ]]; then
            prints 12 polya orbits order "$example"
        else
            prints 6 polya orbits order "$example"
        fi
    done <examples
}

test_the_soma_pieces_are_drawn_as_polya_draws_them() {
    polya pack pieces soma --format svg | cmp - "$repository/docs/soma-pieces.svg"
}

# Prints a page without its blocks.
prose_of() {
    sed '/^```/,/^```$/d' "$1"
}

# As GitHub makes them from the headings.
anchors_of() {
    prose_of "$1" | LC_ALL=C sed -nE '/^#+ /{s/^#+ //; s/[^[:alnum:] _-]//g; s/ /-/g; s/.*/\L&/p}' |
        awk '{ print $0 (seen[$0]++ ? "-" seen[$0] - 1 : "") }'
}

test_the_links_lead_somewhere() {
    local page link target
    mkdir anchors
    for page in "${pages[@]}"; do
        anchors_of "$page" >"anchors/${page##*/}"
    done
    for page in "${pages[@]}"; do
        while read -r link; do
            target=${page%/*}/${link%%#*}
            [[ $link != '#'* ]] || target=$page
            echo "${target##*/}" >>linked
            if [[ ! -e $target ]]; then
                echo "${page##*/}: there is no file $link"
            elif [[ $link == *'#'* ]] && ! grep -qxF "${link#*#}" "anchors/${target##*/}"; then
                echo "${page##*/}: there is no heading $link"
            fi
        done < <(prose_of "$page" | grep -oP '`[^`]*`(*SKIP)(*FAIL)|\]\(\K(?![a-z]+:)[^) ]+')
    done >broken
    [[ -s linked && ! -s broken ]] || fail "$(<broken)"
}

# The list may grow, but a name never leaves it.
test_the_library_exports_exactly_the_listed_symbols() {
    nm -D --defined-only "$(dirname "$(command -v polya)")/libpolya.so" | awk '$3 !~ /^_/ { print $3 }' |
        LC_ALL=C sort | diff - "$POLYA_SAMPLES/symbols.txt"
    grep -rhozP 'POLYA_API[^;(]*\K\bpolya_\w+(?=\()' "$repository/host/include" | tr '\0' '\n' |
        LC_ALL=C sort | diff - "$POLYA_SAMPLES/symbols.txt"
}
