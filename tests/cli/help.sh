# shellcheck shell=bash disable=SC2154
# Every command takes all that its help lists, and the completion and the man page say the same.
# Time: 3 s

installing=$(dirname "${BASH_SOURCE[0]}")/../../tools/install
# shellcheck source=tools/install/completion.bash
source "$installing/completion.bash"
records=$POLYA_SAMPLES/../../docs/records

# sample_line COMMAND sets `line` to a small run of it.
sample_line() {
    case $1 in
    verify) line=(necklaces) ;;
    "polycubes count" | "polycubes list" | "polycubes sample") line=(1) ;;
    "polycubes convert") line=(shape -) ;;
    polycubes*) line=(shape) ;;
    "orbits canon") line=(cyclic:3 /dev/null) ;;
    orbits*) line=(cyclic:3) ;;
    "sudoku generate" | "sudoku estimate") line=() ;;
    "sudoku search") line=(x.....x..x...x.x) ;;
    "patterns canon" | "sudoku "*) line=(puzzle) ;;
    patterns* | grids*) line=(--box 2x2) ;;
    "pack pieces") line=(domino) ;;
    pack*) line=(3x3x3) ;;
    cover*) line=(problem) ;;
    merge) line=(part) ;;
    *) line=() ;;
    esac
}

declare -A sample_values=([--within]=2x2x2 [--checkpoint]=run [--shard]=0/2 [--memory]=1G
    [--output]=result [--content]="1,2" [--degree]=3 [--box]=3x3 [--grid]="3,3,3,3" [--map]=1111
    [--alphabet]=1-9 [--digits]=123 [--unit]=c4 [--cells]=r1c1 [--error]=0.05 [--limit]=2
    [--dimension]=4 [--class]=EE [--samples]=2 [--clues]=4 [--pattern]=puzzle)

# fit_line COMMAND OPTION [VALUE] adds to `line` what that option needs beside it.
fit_line() {
    case "$*" in
    "sudoku serve"*) line=(surplus) ;;
    "sudoku generate --clues "*) line=(--box 2x2) ;;
    "sudoku generate --redundant") line=(--clues 40) ;;
    "sudoku search --box "*) line=("${puzzle//?/.}") ;;
    "sudoku generate --input-format "* | "sudoku estimate --input-format "*) line=(--pattern puzzle) ;;
    "polycubes convert --output"*) line=(shape) ;;
    *" --cell-size "* | *" --gap "*) line+=(--format stl) ;;
    "pack solve --limit "*) line+=(--all) ;;
    "pack pieces --input-format "* | "pack pieces --problem "*) line=(shape) ;;
    "pack pieces "*) ;;
    "sudoku estimate --clues "*) line=(--box 2x2) ;;
    "verify --list") line=() ;;
    "merge --input-format "*) jq -c . part >compact && line=(compact) ;;
    "merge --cells "* | "merge --kind "*) line=("$records/polycubes-27.jsonl") ;;
    "merge --class "*) line=("$records/classes-27.jsonl") ;;
    "merge --dimension "*) line=("$records/by-dimension.jsonl") ;;
    "patterns canon --band") line=("${puzzle:0:27}") ;;
    "pack "*" --pieces "*) line=(2x2 --copies any) ;;
    "pack count --method obstacle") line=(1x27) ;;
    "pack "*" --holes "*) line=(2x2 --pieces V) ;;
    "pack "*" --optional "*) echo 1 >drawn && line=(drawn --pieces monomino) ;;
    "pack count --no-flip" | "pack solve --no-flip") line=(2x3 --pieces VV) ;;
    "pack "*" --input-format "*) line=(shape --pieces shape --pieces-format "$3") ;;
    "pack "*" --pieces-format "*) line=(shape --pieces shape --input-format "$3") ;;
    "orbits "*" --input-format "*) line[0]="(1,2)" ;;
    "orbits "*" --rotations") line[0]=cube:faces ;;
    "patterns canon"*) ;;
    "patterns "*" --valid") line=(--band --clues 0) ;;
    "patterns "*" --band" | "patterns "*" --grid "*) line=() ;;
    *" --box "*) [[ $1 == sudoku* ]] || line=() ;;
    "grids count --no-transpose") line+=(--essential) ;;
    "grids count --format bfile") line+=(--by-class --column size) ;;
    "patterns count --format bfile") line+=(--by-clues) ;;
    "orbits count --format bfile") line+=(--by-weight) ;;
    "orbits "*" --format "*graph6) line[0]=${3%6}s:3 ;;
    "polycubes count --format bfile") line+=(--kind free) ;;
    *" --format bfile") line+=(--column "$(some_column "$1")") ;;
    *" list --shard"*) ;;
    *" --shard"*) line+=(-o share) ;;
    esac
    [[ $1 != "sudoku colorings" ]] || line+=(--digits 123 --cells r1c1)
    [[ $1 != "soma census" || $2 == --pieces ]] || line+=(--size 1)
}

some_column() {
    case $1 in
    verify) echo published ;;
    devices) echo name ;;
    bench) echo speedup ;;
    "polycubes count") echo free ;;
    "orbits index") echo elements ;;
    "orbits order") echo order ;;
    "orbits points") echo label ;;
    "orbits count" | merge) echo orbits ;;
    "sudoku solve") echo solution ;;
    "sudoku count") echo solutions ;;
    "sudoku check") echo verdict ;;
    "sudoku canon") echo canonical ;;
    "sudoku minimize") echo minimal ;;
    "sudoku neighbors") echo neighbor ;;
    "sudoku search") echo minimal ;;
    "sudoku rate" | "sudoku replace") echo W ;;
    "sudoku tridagon") echo cells ;;
    "sudoku colorings") echo colorings ;;
    "pack count") echo packings ;;
    "cover count") echo covers ;;
    "soma census") echo free ;;
    *" estimate") echo value ;;
    *) echo "${1% *}" ;;
    esac
}

# Commands that list the same formats of input share their reader. So only the first tries all of
# `values`, and the others one, unless the run is long.
declare -A is_tried=()
thin_values() {
    local all
    [[ $name == --*-format && ${POLYA_TEST_SIZE-} != long ]] || return 0
    read -ra all <<<"$values"
    [[ -z ${is_tried[$values]-} ]] || values=${all[RANDOM % ${#all[@]}]}
    is_tried[${all[*]}]=1
}

# try COMMAND OPTION [VALUE]. Without OpenCL, a run ends as soon as all its options are accepted.
try() {
    local line code=0 excuse="unexpected 'surplus'"
    ! is_small || ((RANDOM % 10 == 0)) || return 0
    sample_line "$1"
    fit_line "$@"
    case $2 in
    # This refusal comes after that of an option which is not taken, and before MPI starts.
    --mpi) line+=(--progress --quiet) excuse="--progress and --quiet" ;;
    --input-format | --pieces-format | --problem) excuse=$refusal_of_the_input ;;
    esac
    # shellcheck disable=SC2086
    OCL_ICD_VENDORS=$PWD/none polya $1 "${line[@]}" "${@:2}" >out 2>err || code=$?
    [[ ! -e run ]] || rm run
    ((code == 0 || code == 3)) || [[ $code == 2 && $(<err) =~ $excuse ]] ||
        echo "polya $1 ${line[*]} ${*:2}: exit code $code, $(<err)" >>refusals
}

# One sample is not in every format, so its refusal may name it.
refusal_of_the_input="^polya: (shape|puzzle|problem|part)[:,]|only a BurrTools file|unexpected 'surplus'"

test_every_listed_option_and_value_is_taken() {
    local commands command name placeholder values value tried=0
    mkdir none
    echo 0,0,0 >shape
    echo "$puzzle" >puzzle
    printf 'a\na\n' >problem
    polya orbits count cyclic:3 --by-weight --shard 0/1 -o part
    mapfile -t commands < <(_polya_commands polya)
    for command in "${commands[@]}"; do
        # shellcheck disable=SC2086
        while read -r name placeholder values; do
            [[ $name != --column ]] || values=$(some_column "$command")
            [[ "$command $name" != "merge --cells" ]] || values=4
            thin_values
            [[ -n $placeholder ]] || try "$command" "$name"
            for value in ${placeholder:+${values:-${sample_values[$name]-1}}}; do
                try "$command" "$name" "$value" </dev/null
                tried=$((tried + 1))
            done
        done < <(_polya_options polya $command | grep -vE "^--($common)( |$)")
        try "$command" --device cpu --threads 1 --memory 1G --quiet
    done
    [[ ! -e refusals ]] || fail "$(<refusals)"
    ((tried > 200)) || fail "only $tried values were tried"
}

# These are tried together.
common="device|threads|memory|progress|quiet|help|version"

# completes WORDS WORD... checks what the last word completes to.
completes() {
    COMP_WORDS=(polya "${@:2}") COMP_CWORD=$(($# - 1))
    _polya polya "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    [[ ${COMPREPLY[*]} == "$1" ]] || fail "${*:2} completes to: ${COMPREPLY[*]}"
}

test_completion_follows_the_command() {
    completes "lines layers pcube" polycubes list 5 --format ""
    completes "tsv csv json" pack count 3x3x3 --format ""
    completes "cosets" orbits count --method c
    completes "free" polycubes count --kind = fr
    completes "soma" soma census --pieces ""
    completes "" cover solve --fo
    completes "" cover solve --output ""
    completes "count sample" grids ""
    completes "--threads" --th
}

test_the_man_page_gives_each_command_its_own_options() {
    "$installing/write-man-page" polya page
    sed -n '/^.SS polycubes list/,/^.fi/p' page | grep -q 'one of: lines, layers, pcube'
    sed -n '/^.SS polycubes count/,/^.fi/p' page | grep -q 'one of: tsv, csv, json, bfile'
    ! sed -n '/^.SH OPTIONS/,/^.fi/p; /^.SS cover solve/,/^.fi/p' page | grep -F -- '\-\-format' ||
        fail "it lists --format where that is refused"
}
