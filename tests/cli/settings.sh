# shellcheck shell=bash
# The program puts its flags and commands into the library's messages.
# Time: 2 s

test_every_setting_in_a_message_is_an_option_and_is_documented() {
    local source key count=0
    source=$(dirname "${BASH_SOURCE[0]}")/../..
    while read -r key; do
        grep -qF "\`$key\`" "$source/docs/c-api.md" || fail "the manual lacks the key $key"
        grep -qF "{\"$key\"," "$source/host/cli/setting_names.c" ||
            refuses_as_known "$key"
        count=$((count + 1))
    done < <(grep -rhoP '\bSETTING\("\K[a-z-]+' "$source/host" | sort -u | grep -vx advice)
    ((count > 20)) || fail "only $count keys were found"
}

refuses_as_known() {
    expect 2 polya merge "--$1"
    ! grep -q 'unknown option' err || fail "no command has --$1"
}

test_messages_name_flags_and_commands() {
    refuses 2 "--device: the device must be gpu, cpu, all, or numbers from \`polya devices\` such as 0 or 0,2, not 'x'" \
        polya devices --device x
    refuses 2 "--by-class is not supported with --symmetry" \
        polya patterns count --by-class --symmetry rotation-90
    refuses 2 "write () and give --degree" polya orbits count '()'
}
