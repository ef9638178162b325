# shellcheck shell=bash disable=SC2154
# The solver page's server, through curl.
# Time: 1 s

# shellcheck source=tests/cli/support/browser.sh
source "$(dirname "${BASH_SOURCE[0]}")/support/browser.sh"

# answers CODE PATH CURL_OPTION...
answers() {
    prints "$1" curl -s --noproxy '*' -o body -w '%{http_code}\n' "${@:3}" "$address$2"
}

test_the_server_takes_only_small_requests_from_its_page() {
    serve
    answers 200 ""
    answers 200 check --data-binary "$puzzle"
    prints "$solution" jq -r .solution body
    prints 0 jq '.notes | length' body
    answers 200 check --data-binary "7 $puzzle"$'\nGood luck'
    prints true jq '.notes | (.[0] | test("within this line")) and (.[1] | test("no puzzle"))' body
    answers 400 check --data-binary "$puzzle"$'\nand\n'"$hard"
    answers 403 "" -H "Host: other.test"
    answers 403 check -H "Origin: http://other.test" --data-binary "$puzzle"
    answers 404 missing
    answers 400 check --data-binary 1234341221434321
    head -c 20000 /dev/zero | answers 413 check --data-binary @-
    answers 200 rating --data-binary "$hard"
    prints 2 jq -r .depth body
    local port=${address//[^0-9]/}
    refuses 3 "--port" polya sudoku serve --port "${port#127001}"
    finish INT
    ((code == 130))
}

test_a_text_may_show_its_puzzle_again() {
    serve
    answers 200 check --data-binary "$puzzle"$'\n\n'"$(fold -w 9 <<<"$puzzle")"
    prints "$puzzle 0" jq -r '"\(.puzzle) \(.notes | length)"' body
    answers 200 check --data-binary "$puzzle"$'\n'"$solution"
    prints "$puzzle true" jq -r '"\(.puzzle) \(.notes[0] | test("first is read"))"' body
    answers 400 check --data-binary "$puzzle"$'\n'"$puzzle"$'\n'"$hard"
    answers 400 check --data-binary "$puzzle"$'\n1234341221434321'
}

# is_refused_with WORDS TEXT
is_refused_with() {
    answers 400 check --data-binary "$2"
    [[ $(<body) == "$1" ]] || fail "the refusal is: $(<body)"
}

test_messages_name_lines_and_no_settings() {
    serve
    is_refused_with "Line 2: '<' at r1c1 is no cell of a 9x9 grid." $'\n'"${hard/9/<}"
    is_refused_with "Line 1: this is a 6x6 grid, or a damaged one." "123456${empty_board:51}"
    is_refused_with "This page takes one 9x9 puzzle." 1234341221434321
    answers 400 check --data-binary '{\rtf1 a puzzle}'
    grep -q '^This seems to be rich text' body
    answers 200 check --data-binary ":0000:x:$puzzle:811::"
    prints "Line 1: the candidates that this line deletes are removed." jq -r '.notes[]' body
    answers 200 check --data-binary "{\"puzzle\": \"$puzzle\", \"\\\"\\u0007; \": \"$hard\"}"
    prints true jq '.notes[0] | contains("\"\\x07; ") and endswith("on its own.")' body
}
