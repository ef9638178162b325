# shellcheck shell=bash disable=SC2154
# What the solver page says in a browser, also when its server is slow or gone.
# Time: 7 s

# shellcheck source=tests/cli/support/browser.sh
source "$(dirname "${BASH_SOURCE[0]}")/support/browser.sh"

# gets_verdict DIGITS WORDS
gets_verdict() {
    visit "$address#$1${empty_board:${#1}}"
    eventually shows '#status' "$2"
}

check_the_verdicts() {
    press 53
    click '#validate'
    eventually shows '#status' "No clues conflict, but the puzzle has more than one solution. It needs more clues."
    gets_verdict "5.5" "5 is repeated in row 1 and the top left box."
    gets_verdict "...2.....${empty_board:0:21}2..7.........7" "2 is repeated in column 4. 7 is repeated in the middle right box."
    now has_cells faulty "3 30 33 43"
    gets_verdict "12345678.........9" "No clues conflict, but the puzzle has no solution."
    gets_verdict "$solution" "The grid is full"
    eventually shows '#replacement' "None applies"
}

check_that_text_stays_text() {
    paste_text "{\"puzzle\": \"$puzzle\", \"<b>&lt;\": \"$hard\"}"
    eventually shows '#notes' "'<b>&lt;'"
    paste_text "1 <b>0 $(fold -w 1 <<<"${solution:2}" | xargs)"
    eventually shows '#notes' "Nothing was pasted"
    now shows '#status' "'<b>0' at r1c2"
    evaluate "navigator.clipboard.writeText(text.repeat(50000))" "$hard"
    press v "$control"
    eventually shows '#status' "16 KB"
    now has_board "$puzzle"
}

has_marks() {
    holds "(shown => shown === text || shown)(all('.marks').map(m => m.textContent).join(' ').trim())" "$1"
}

# The solution has 8 and 5 in the first two cells.
check_pencilmarks() {
    local groups link
    groups=$(sed 's/./& /g; s/\./123456789/g' <<<"${puzzle:2}")
    paste_text "23 25 $groups"
    eventually shows '#status' "with these pencilmarks the puzzle has no solution"
    now has_marks "23 25"
    click "$(cell 2)"
    press "7$backspace$enter"
    eventually shows '#status' "with these pencilmarks the puzzle has no solution"
    link=$(value_of location.href)
    click "$(cell 0)"
    press "$delete$enter"
    eventually has_board "$solution"
    click '#validate'
    eventually has_marks 25
    paste_text "$link"
    eventually has_marks "23 25"
    reopen_page
    visit "$link"
    eventually shows '#status' "with these pencilmarks the puzzle has no solution"
    now has_marks "23 25"
    visit "$address#000000000${link: -720}"
    eventually shows '#status' "Row 1, column 1 has no pencilmark left"
    now has_cells faulty 0
}

# Until `release`, the page's questions to this route wait.
hold() {
    evaluate "void (window.fetch = (send => async (route, options) => {
        if (route === text) await new Promise(go => window.release = () => go(window.fetch = send));
        return send(route, options);
    })(window.fetch))" "$1"
}

release() {
    eventually holds "'release' in window"
    evaluate "(release(), delete window.release)"
}

check_that_a_bad_paste_leaves_the_rating_to_come() {
    hold rating
    paste_text "$puzzle"
    eventually shows '#rating' Working
    paste_text "no puzzle"
    eventually shows '#status' "Line 1"
    release
    eventually is_idle
    now shows '[data-field=depth]' "$(polya sudoku rate "$puzzle" --rating depth)"
}

check_that_late_answers_are_dropped() {
    kill -s STOP "$background"
    press "$enter"
    now shows '#status' Working
    press 1
    now is_idle
    kill -s CONT "$background"
    # The server answers in turn, so the dropped answer would be here before this one.
    evaluate "fetch('check', {method: 'POST', body: text}).then(answer => answer.json())" "$puzzle"
    now has_board "1${puzzle:1}"

    kill -s STOP "$background"
    paste_text "$hard"
    click '#solve'
    hold rating
    kill -s CONT "$background"
    eventually has_board "$(polya sudoku solve "$hard")"
    click '#reset'
    release
    click '#validate'
    eventually shows '#status' "more than one"
    now has_board ""
    now holds "all('[data-field]').every(field => field.textContent === '')"
    now shows '#rating' "For a puzzle with one solution"
}

check_that_a_lost_server_is_reported() {
    kill -s STOP "$background"
    evaluate "void (window.setTimeout = (set => action => (window.setTimeout = set, set(action, 0)))(setTimeout))"
    click '#solve'
    eventually shows '#status' "does not answer"
    kill -s CONT "$background"
    hold rating
    paste_text "$puzzle"
    eventually shows '#rating' Working
    finish INT
    release
    eventually is_idle
    now shows '#rating' "does not answer"
    now shows '#replacement' "does not answer"
    click '#solve'
    eventually shows '#status' "does not answer"
    now has_board "$puzzle"
}

test_each_answer_is_about_the_visible_board_and_work_always_ends() {
    open_page
    check_the_verdicts
    check_that_text_stays_text
    check_pencilmarks
    reopen_page
    check_that_a_bad_paste_leaves_the_rating_to_come
    check_that_late_answers_are_dropped
    check_that_a_lost_server_is_reported
}
