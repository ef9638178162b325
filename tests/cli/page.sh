# shellcheck shell=bash disable=SC2154
# The solver page, through curl and in headless Chromium. POLYA_SCREENSHOTS names a folder for pictures.
# Time: 2 s

serve() {
    start polya sudoku serve
    eventually grep -q '^http://127.0.0.1:[0-9]*/$' background.out
    address=$(<background.out)
}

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

# drive PATH JSON sends a WebDriver command, and prints its value.
drive() {
    curl -sf --noproxy '*' --data-binary "$2" "$browser/$1" | jq -r .value
}

in_page() {
    drive execute/sync "$(jq -n --arg script "$1" --arg text "${2-}" '{script: $script, args: [$text]}')"
}

shows() {
    [[ $(in_page "return document.getElementById('$1').textContent") == *"$2"* ]]
}

has_grid() {
    [[ $(in_page "return [...document.querySelectorAll('input')].map(c => c.value || '.').join('')") == "$1" ]]
}

# Takes JSON escapes: \ue012 to \ue015 are left, up, right and down.
press() {
    drive actions "$(jq -n "\"$1\""' | {actions: [{type: "key", id: "keys", actions:
        [split("")[] | {type: "keyDown", value: .}, {type: "keyUp", value: .}]}]}')" >/dev/null
}

click() {
    drive "element/$(drive element "{\"using\": \"css selector\", \"value\": \"#$1\"}" | jq -r '.[]')/click" '{}' >/dev/null
}

paste_text() {
    in_page "const clipboardData = new DataTransfer(); clipboardData.setData('text', arguments[0]);
        document.dispatchEvent(new ClipboardEvent('paste', {clipboardData}))" "$1" >/dev/null
}

screenshot() {
    [[ -z ${POLYA_SCREENSHOTS-} ]] ||
        curl -sf --noproxy '*' "$browser/screenshot" | jq -r .value | base64 -d >"$POLYA_SCREENSHOTS/$1.png"
}

open_browser() {
    local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
        --disable-component-update --disable-sync --disable-dev-shm-usage "--window-size=1000,860" "--user-data-dir=$PWD/profile")
    ((EUID != 0)) || flags+=(--no-sandbox)
    chromedriver --port=0 >driver.log 2>&1 &
    driver=$!
    trap 'curl -s --noproxy "*" -X DELETE "$browser" >/dev/null; kill $driver; stop_background' EXIT
    eventually grep -q 'successfully on port' driver.log
    browser=http://127.0.0.1:$(sed -n 's/.*successfully on port \([0-9]*\).*/\1/p' driver.log)
    browser+=/session/$(drive session "$(printf '%s\n' "${flags[@]}" | jq -Rn '{capabilities:
        {alwaysMatch: {"goog:chromeOptions": {args: [inputs]}}}}')" | jq -r .sessionId)
}

test_the_page_works_in_a_browser() {
    needs_program chromedriver
    serve
    open_browser
    drive url "{\"url\": \"$address\"}" >/dev/null
    press '5a\ue014\ue014\ue0155\ue012\ue012\ue0125'
    has_grid "5.........5.5$(printf '.%.0s' {1..68})"
    click validate
    eventually shows status conflict
    prints 3 in_page "return document.querySelectorAll('[aria-invalid]').length"
    screenshot conflict
    click reset
    press "$puzzle"
    click solve
    eventually has_grid "$solution"
    paste_text "${hard/9/<}"
    eventually shows status "'<' at r1c1"
    paste_text "7 $puzzle"
    eventually shows notes "within this line"
    paste_text "$(polya sudoku tridagon "$hard" --emit pencilmarks)"
    eventually shows replacement "123 in"
    click solve
    eventually has_grid "$(polya sudoku solve "$hard")"
    eventually shows rating "T&E depth2"
    eventually shows replacement "123 in"
    screenshot solved
}
