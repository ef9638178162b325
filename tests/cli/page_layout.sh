# shellcheck shell=bash disable=SC2154
# Where the solver page puts things, on a laptop and on a phone.
# Time: 6 s

# shellcheck source=tests/cli/support/browser.sh
source "$(dirname "${BASH_SOURCE[0]}")/support/browser.sh"

places="JSON.stringify(all('input, button, #message, h2, [data-field], #help').map(e => e.getBoundingClientRect()))"

# is_in_place NAME: nothing has moved or is cut off, and the board, buttons and message are in view.
is_in_place() {
    screenshot "$1"
    now holds "$places === window.firstPlaces"
    now holds "all('#grid, button, #message').every(e => e.getBoundingClientRect().bottom <= innerHeight)"
    now holds "(cut => !cut || cut.outerHTML.slice(0, 200))(all('html, button, #message, .state, td, dd').find(e =>
        e.scrollWidth > e.clientWidth || (e.matches('#message, .state') && e.scrollHeight > e.clientHeight)))"
}

# check_the_layout NAME WIDTH HEIGHT [phone]
check_the_layout() {
    window "${@:2}"
    click '#reset'
    eventually has_board ""
    evaluate "window.firstPlaces = $places"
    screenshot "$1-empty"
    paste_text "$pencilmarks"
    eventually shows '#replacement' "1, 2, 3 in"
    is_in_place "$1-pencilmarks"
    click '#solve'
    eventually shows '#status' Solved
    is_in_place "$1-solved"
    paste_text "7 ${empty_board:0:57}11.......22.......33...."
    eventually shows '#status' "All repeats"
    is_in_place "$1-conflicts"
}

check_a_double_click() {
    devtools Input.insertText "{\"text\": \"${hard%.}\"}"
    click '#validate'
    eventually shows '#replacement' "1, 2, 3 in"
    click_again
    eventually is_idle
    now has_board "$hard"
    now holds "all('#rating [data-field]').map(field => field.innerText).join(' ') === text" \
        "$(polya sudoku rate "$hard" --max-length 8 --format json | jq -r '.rows[] | "\(.depth) – – \(.BxB)"')"
    now has_cells replaced "$(polya sudoku replace "$hard" --format json |
        jq -r '[.rows[0].cells | scan("r(.)c(.)") | map(tonumber - 1) | 9 * .[0] + .[1]] | join(" ")')"
    local term
    for term in "T&E is" "W and B" "BxB measures" "A dash" "yellow cells must"; do
        now shows '#help' "$term"
    done
}

test_nothing_moves_and_messages_are_in_view() {
    open_page
    pencilmarks=$(polya sudoku tridagon "$hard" --emit pencilmarks)
    check_a_double_click
    check_the_layout laptop 1366 625
    check_the_layout phone 360 640 phone
    check_the_layout phone-sideways 740 360 phone
}
