#include "support/notes.h"

#include "support/harness.h"

#include <string.h>

static fault notes;

static void keep_note(void *user, polya_notice_level level, const char *text)
{
    (void)user;
    if (level == POLYA_NOTICE_WARNING)
        fault_append(&notes, "%s%s", notes.text[0] ? "\n" : "", text);
}

void watch_notes(void)
{
    notes.text[0] = '\0';
    polya_context_on_notice(ctx, keep_note, NULL);
}

void expect_note(const char *words, const char *file, unsigned line)
{
    const bool is_right = words && strstr(notes.text, words) && !strchr(notes.text, '\n');
    expect_text(is_right ? words : notes.text, words ? words : "", file, line);
}
