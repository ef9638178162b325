# shellcheck shell=bash disable=SC2154
# Editing the solver page's board in a browser, and getting a puzzle back.
# Time: 8 s

# shellcheck source=tests/cli/support/browser.sh
source "$(dirname "${BASH_SOURCE[0]}")/support/browser.sh"

check_backspace() {
    press "1234$left$left$left${left}539$backspace"
    now has_board 53.4
    press "$backspace"
    now has_board 5..4
    press "$right$right$backspace"
    now has_board 5
    now has_focus "$(cell 3)"
    click "$(cell 80)"
    press "$left""67$backspace"
    now has_board "5${empty_board:3}6."
    press "$left$delete$down$right$right$up$backspace$backspace"
    now has_board ""
}

check_that_the_board_is_one_tab_stop() {
    click "$(cell 40)"
    press "$tab"
    now has_focus '#solve'
    press "$tab" "$shift_key"
    now has_focus "$(cell 40)"
    now holds "all('input').filter(input => input.tabIndex >= 0).length === 1"
}

check_that_ignored_keys_keep_the_solution() {
    click "$(cell 0)"
    press "$puzzle$enter"
    eventually has_board "$solution"
    click "$(cell 6)"
    press "a-$right${right}x$delete$backspace"
    press 5 "$control"
    now has_board "$solution"
    now shows '#status' Solved
    now has_focus "$(cell 8)"
    press 3
    now has_board "${puzzle:0:8}3${puzzle:9}"
}

compose() {
    devtools Input.imeSetComposition "{\"text\": \"$1\", \"selectionStart\": 1, \"selectionEnd\": 1}"
}

# It ends a composition, if there is one.
insert_text() {
    devtools Input.insertText "{\"text\": \"$1\"}"
}

# unnamed_key COMMANDS is a key as Android's keyboards send it.
unnamed_key() {
    devtools Input.dispatchKeyEvent "{\"type\": \"rawKeyDown\", \"key\": \"Unidentified\", \"windowsVirtualKeyCode\": 229, \"commands\": [$1]}"
}

check_that_a_composition_counts_once() {
    compose 5
    insert_text 5
    now has_board 5
    compose ３
    compose ３。９
    insert_text ３。９
    compose あ
    insert_text あ
    compose 7
    compose ""
    now has_board 53.9
    compose 2
    click "$(cell 8)"
    now has_board 53.92
    now has_focus "$(cell 8)"
}

check_the_keyboard_of_a_phone() {
    local digit
    window 360 640 phone
    click "$(cell 2)"
    eventually has_focus "$(cell 2)"
    for digit in 1 4; do
        unnamed_key ""
        insert_text "$digit"
    done
    now has_board ..14
    unnamed_key '"deleteBackward"'
    now has_board ..1
    now holds "all('input').every(input => input.value === '')"
    insert_text "# From the keyboard's clipboard, 2 of 7\\n$puzzle"
    eventually has_board "$puzzle"
}

check_undo_and_redo() {
    press 53
    paste_text "$puzzle"
    eventually has_board "$puzzle"
    click '#reset'
    click_again
    now has_board ""
    drive refresh '{}'
    click '#undo'
    now has_board "$puzzle"
    click_again
    now has_board 53
    click "$(cell 40)"
    press z "$control"
    now has_board 5
    now has_focus "$(cell 1)"
    press z "$control" "$shift_key"
    click '#redo'
    now has_board "$puzzle"
    press z "$control"
    click "$(cell 2)"
    paste_text 9
    press y "$control"
    now has_board 539
    now holds "all('[aria-disabled=true]').map(button => button.id).join() === 'redo'"
}

check_the_address() {
    now holds "location.hash === '#' + '539'.padEnd(81, '0')"
    evaluate "sessionStorage.clear()"
    drive refresh '{}'
    now has_board 539
    visit "${address}missing"
    drive back '{}'
    eventually has_board 539
    visit "$address#$puzzle"
    eventually shows '#status' "exactly one solution"
    now has_board "$puzzle"
    visit "$address#${hard:0:80}"
    eventually shows '#status' "holds no puzzle"
    now has_board "$puzzle"
    click '#undo'
    now has_board 539
}

# Chromium ignores changes of the address after 200 in ten seconds, unless chromedriver started it.
check_that_a_refused_address_is_written_later() {
    evaluate "void (history.replaceState = () => delete history.replaceState)"
    click '#reset'
    eventually holds "location.href === text" "$address"
}

test_the_board_takes_edits_and_never_loses_a_puzzle() {
    open_page
    check_backspace
    check_that_the_board_is_one_tab_stop
    check_that_ignored_keys_keep_the_solution
    reopen_page
    check_that_a_composition_counts_once
    reopen_page
    check_undo_and_redo
    check_the_address
    check_that_a_refused_address_is_written_later
    check_the_keyboard_of_a_phone
}
