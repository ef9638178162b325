#include "base/setting.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char key[32], words[POLYA_SETTING_NAME_SIZE];
    int length; /* With the marks; 0 if the text does not start with a whole setting. */
} marked_setting;

_Static_assert(POLYA_SETTING_NAME_SIZE == 128, "read_setting() has it in a format");

static marked_setting read_setting(const char *text)
{
    marked_setting found = {0};
    if (*text == SETTING("", "")[0])
        sscanf(text, SETTING("%31[a-z-]", "%127[ -~]") "%n", found.key, found.words, &found.length);
    return found;
}

typedef struct {
    size_t start;    /* In the text that is shown. */
    bool is_offered; /* Every setting in it so far. */
} advice_clause;

/* Gives a setting the program's name, or acts on a mark of ADVICE(), which has no words. */
static void name_setting(marked_setting *found, size_t *used, advice_clause *advice,
                         polya_setting_name_callback *namer, void *user)
{
    if (strcmp(found->key, "advice") == 0) {
        if (found->words[0] == ')' && !advice->is_offered)
            *used = advice->start;
        *advice = (advice_clause){*used, true};
        found->words[0] = '\0';
        return;
    }
    marked_setting named = *found;
    if (namer)
        namer(user, named.words, named.key);
    if (named.words[0])
        *found = named;
    else
        advice->is_offered = false;
}

void setting_name_all(char *shown, size_t size, const char *message,
                      polya_setting_name_callback *namer, void *user)
{
    size_t used = 0;
    advice_clause advice = {0};
    while (*message && used + 1 < size) {
        marked_setting found = read_setting(message);
        if (found.length == 0) {
            shown[used++] = *message++;
            continue;
        }
        name_setting(&found, &used, &advice, namer, user);
        snprintf(shown + used, size - used, "%s", found.words);
        used += strlen(shown + used);
        message += found.length;
    }
    shown[used] = '\0';
}
