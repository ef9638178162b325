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

void setting_name_all(char *shown, size_t size, const char *message,
                      polya_setting_name_callback *namer, void *user)
{
    size_t used = 0;
    while (*message && used + 1 < size) {
        marked_setting found = read_setting(message);
        if (found.length == 0) {
            shown[used++] = *message++;
            continue;
        }
        if (namer)
            namer(user, found.words, found.key);
        snprintf(shown + used, size - used, "%s", found.words);
        used += strlen(shown + used);
        message += found.length;
    }
    shown[used] = '\0';
}
