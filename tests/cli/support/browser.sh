# shellcheck shell=bash disable=SC2034,SC2154
# Serves the solver page, and drives it in headless Chromium with the events that a user causes.
# POLYA_SCREENSHOTS names a folder for pictures.

empty_board=$(printf '.%.0s' {1..81})

# WebDriver's codes of keys, as JSON escapes.
backspace='\ue003' tab='\ue004' enter='\ue007' shift_key='\ue008' control='\ue009' delete='\ue017'
left='\ue012' up='\ue013' right='\ue014' down='\ue015'

serve() {
    start polya sudoku serve
    eventually grep -q '^http://127.0.0.1:[0-9]*/$' background.out
    address=$(<background.out)
}

# Prints a string of JSON. Starting jq for each would double the tests' time.
quote() {
    local text=${1//\\/\\\\}
    text=${text//\"/\\\"}
    printf '"%s"' "${text//$'\n'/\\n}"
}

# drive PATH JSON sends a WebDriver command, and leaves the answer in the file `reply`.
drive() {
    [[ $(curl -s --noproxy '*' -m 120 -o reply -w '%{http_code}' --data-binary "$2" "$browser/$1") == 200 ]] ||
        fail "WebDriver refused $1 $2: $(head -c 400 reply)"
}

# devtools METHOD JSON is for what WebDriver lacks.
devtools() {
    drive goog/cdp/execute "{\"cmd\": \"$1\", \"params\": $2}"
}

# window WIDTH HEIGHT [phone]
window() {
    local is_phone=false
    pointer=mouse
    [[ ${3-} != phone ]] || is_phone=true pointer=touch
    devtools Emulation.setDeviceMetricsOverride "{\"width\": $1, \"height\": $2, \"deviceScaleFactor\": 1, \"mobile\": $is_phone}"
    devtools Emulation.setTouchEmulationEnabled "{\"enabled\": $is_phone}"
}

visit() {
    drive url "{\"url\": \"$1\"}"
}

open_page() {
    needs_program chromedriver
    serve
    local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
        --disable-component-update --disable-sync --disable-dev-shm-usage "--user-data-dir=$PWD/profile")
    ((EUID != 0)) || flags+=(--no-sandbox)
    chromedriver --port=0 >driver.log 2>&1 &
    driver=$!
    trap 'curl -s --noproxy "*" -X DELETE "$browser" >/dev/null; kill $driver; stop_background' EXIT
    eventually grep -q 'successfully on port' driver.log
    browser=http://127.0.0.1:$(sed -n 's/.*successfully on port \([0-9]*\).*/\1/p' driver.log)
    drive session "$(printf '%s\n' "${flags[@]}" | jq -Rn '{capabilities:
        {alwaysMatch: {"goog:chromeOptions": {args: [inputs]}}}}')"
    browser+=/session/$(jq -r .value.sessionId reply)
    window 1366 625
    visit "$address"
    devtools Browser.grantPermissions '{"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]}'
}

# As on a first visit. Starting a browser takes seconds, so each script has one test, of many checks.
reopen_page() {
    evaluate "sessionStorage.clear()"
    visit about:blank
    visit "$address"
}

# evaluate EXPRESSION [TEXT] has `text`, and `all(selector)` for an array of elements.
evaluate() {
    local script="const [text] = arguments, all = selector => [...document.querySelectorAll(selector)]; return $1"
    drive execute/sync "{\"script\": $(quote "$script"), \"args\": [$(quote "${2-}")]}"
}

value_of() {
    evaluate "$@"
    jq -r .value reply
}

holds() {
    evaluate "$@"
    [[ $(<reply) == '{"value":true}' ]]
}

# now CHECK... is `eventually` for what must be so already.
now() {
    "$@" || fail "not so: $*, but $(<reply)"
}

# shows SELECTOR WORDS
shows() {
    holds "(shown => shown.includes(text) || shown)(all('$1')[0].innerText)" "$2"
}

# has_board DIGITS: dots may be left off its end.
has_board() {
    holds "(shown => shown === text.padEnd(81, '.') || shown)(all('.digit').map(d => d.innerText || '.').join(''))" "$1"
}

# has_cells CLASS CELLS: just these, numbered from 0, are of that class.
has_cells() {
    holds "(found => found === text || found)(all('.cell').flatMap((c, i) => c.matches('.$1') ? [i] : []).join(' '))" "$2"
}

has_focus() {
    holds "document.activeElement.matches(text) || document.activeElement.outerHTML" "$1"
}

is_idle() {
    holds "!document.body.innerText.includes('Working')"
}

# cell N prints the selector of a cell's input, from 0.
cell() {
    echo ".cell:nth-child($(($1 + 1))) input"
}

# press KEYS [HELD_KEY...]
press() {
    local rest=$1 key steps=""
    while [[ $rest =~ ^(\\u....|.)(.*) ]]; do
        key=${BASH_REMATCH[1]} rest=${BASH_REMATCH[2]}
        steps+="{\"type\": \"keyDown\", \"value\": \"$key\"}, {\"type\": \"keyUp\", \"value\": \"$key\"},"
    done
    for key in "${@:2}"; do
        steps="{\"type\": \"keyDown\", \"value\": \"$key\"}, $steps {\"type\": \"keyUp\", \"value\": \"$key\"},"
    done
    drive actions "{\"actions\": [{\"type\": \"key\", \"id\": \"keys\", \"actions\": [${steps%,}]}]}"
}

# click_again presses the mouse or a finger where it last was, whatever is there now.
click_again() {
    drive actions "{\"actions\": [{\"type\": \"pointer\", \"id\": \"$pointer\", \"parameters\": {\"pointerType\": \"$pointer\"},
        \"actions\": [{\"type\": \"pointerMove\", \"duration\": 0, $place},
        {\"type\": \"pointerDown\", \"button\": 0}, {\"type\": \"pointerUp\", \"button\": 0}]}]}"
}

click() {
    evaluate "(r => ({x: r.x + r.width / 2 | 0, y: r.y + r.height / 2 | 0}))(all(text)[0].getBoundingClientRect())" "$1"
    place=$(grep -o '"x":[0-9]*,"y":[0-9]*' reply)
    click_again
}

# Through the browser's clipboard.
paste_text() {
    evaluate "navigator.clipboard.writeText(text)" "$1"
    press v "$control"
}

screenshot() {
    [[ -z ${POLYA_SCREENSHOTS-} ]] ||
        curl -sf --noproxy '*' "$browser/screenshot" | jq -r .value | base64 -d >"$POLYA_SCREENSHOTS/$1.png"
}
