#include "cli/serve/page_wording.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* Messages show the control characters of a user's text as escapes, so none is taken for this. */
enum { SETTING_MARK = '\a' };

/* What the reader calls a text that is in no file. */
static const char TEXT_NAME[] = "the puzzle:";

static void mark_setting(void *user, char name[POLYA_SETTING_NAME_SIZE], const char *key)
{
    (void)user;
    (void)key;
    snprintf(name, POLYA_SETTING_NAME_SIZE, "%c", SETTING_MARK);
}

void page_mark_settings(polya_context *ctx)
{
    polya_context_on_setting_name(ctx, mark_setting, NULL);
}

/* Advice comes last, so the message ends before the first clause that has a setting. */
static int length_before_advice(const char *message)
{
    const char *mark = strchr(message, SETTING_MARK);
    if (!mark)
        return (int)strlen(message);
    const char *end = mark;
    while (end > message && !((*end == ';' || *end == '.') && end[1] == ' '))
        end--;
    return (int)(end - message);
}

json_t *page_reword(const char *message)
{
    const char *opening = "";
    if (strncmp(message, TEXT_NAME, strlen(TEXT_NAME)) == 0) {
        message += strlen(TEXT_NAME);
        message += *message == ' ';
        opening = isdigit((unsigned char)*message) ? "Line " : "";
    }
    const int length = length_before_advice(message);
    if (length == 0)
        return json_string("This needs a setting that only the command line has.");
    const bool has_stop = message[length - 1] == '.' || message[length - 1] == '?';
    const int first = islower((unsigned char)*message) ? *message - 'a' + 'A' : *message;
    return json_sprintf("%s%c%.*s%s", opening, first, length - 1, message + 1, has_stop ? "" : ".");
}
