#include "base/setting.h"

#include "base/text.h"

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
    if (strncmp(text, SETTING_OPENING, strlen(SETTING_OPENING)) == 0)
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

/* Writes the first character, or its first byte as \x1B if a terminal would not show it as text.
 * Returns the bytes taken. The library's own line ends have two spaces after them. */
static size_t show_character(char *shown, size_t size, const char *text)
{
    uint32_t code = 0;
    const size_t length = text_character(&code, text);
    if (length > 0 && (!text_is_control(code) || strncmp(text, "\n  ", 3) == 0)) {
        snprintf(shown, size, "%.*s", (int)length, text);
        return length;
    }
    snprintf(shown, size, "\\x%02X", (unsigned char)*text);
    return 1;
}

void setting_name_all(char *shown, size_t size, const char *message,
                      polya_setting_name_callback *namer, void *user)
{
    size_t used = 0;
    advice_clause advice = {0};
    while (*message && used + 1 < size) {
        marked_setting found = read_setting(message);
        if (found.length == 0) {
            message += show_character(shown + used, size - used, message);
        } else {
            name_setting(&found, &used, &advice, namer, user);
            snprintf(shown + used, size - used, "%s", found.words);
            message += found.length;
        }
        used += strlen(shown + used);
    }
    shown[used] = '\0';
}
