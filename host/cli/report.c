#include "cli/report.h"

#include "cli/progress.h"
#include "cli/signals.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_SIZE = 16384 };

static void say_verbatim(const char *text)
{
    progress_clear();
    fprintf(stderr, "polya: %s\n", text);
}

/* The bytes of the control character at `text`, or 0. In UTF-8 those above ASCII have two. */
static size_t control_length(const unsigned char *text)
{
    if (text[0] == 0xC2 && text[1] >= 0x80 && text[1] < 0xA0)
        return 2;
    return text[0] < ' ' || text[0] == 0x7F;
}

void say(const char *format, ...)
{
    char text[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (length >= MESSAGE_SIZE)
        memcpy(text + sizeof text - sizeof "...", "...", sizeof "...");

    char shown[MESSAGE_SIZE * sizeof "\\xNN"];
    char *to = shown;
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        size_t escaped = control_length(at);
        if (escaped == 0)
            *to++ = (char)*at++;
        for (; escaped > 0; escaped--)
            to += sprintf(to, "\\x%02x", *at++);
    }
    *to = '\0';
    say_verbatim(shown);
}

exit_code report_status(const polya_context *ctx, polya_status status)
{
    if (status == POLYA_OK)
        return EXIT_DONE;
    say_verbatim(polya_context_error(ctx)); /* It is escaped already, and may have several lines. */
    switch (status) {
    case POLYA_EINPUT:
    case POLYA_ELIMIT:
        return EXIT_BAD_INPUT;
    case POLYA_ECHECK:
        return EXIT_CHECK_FAILED;
    case POLYA_ECANCELED:
        return report_signal();
    default:
        return EXIT_SYSTEM_FAILED;
    }
}

exit_code report_no_memory(void)
{
    say("out of memory");
    return EXIT_SYSTEM_FAILED;
}

exit_code report_signal(void)
{
    signals_set_last_words("");
    return (exit_code)signals_exit_code();
}
