#include "cli/report.h"

#include "cli/progress.h"
#include "cli/signals.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void say(const char *format, ...)
{
    progress_clear();
    va_list arguments;
    va_start(arguments, format);
    fputs("polya: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}

/* A setting's key is the name of its option, but for these. */
static const char *const SETTING_NAMES[][2] = {
    {"checkpoint", "--checkpoint FILE"},     {"problem", "--problem N"},
    {"device-list", "`polya devices`"},      {"device-test", "`polya devices --test`"},
    {"total-list", "`polya verify --list`"},
};

static void name_setting(void *user, char name[POLYA_SETTING_NAME_SIZE], const char *key)
{
    (void)user;
    snprintf(name, POLYA_SETTING_NAME_SIZE, "--%s", key);
    for (size_t i = 0; i < sizeof SETTING_NAMES / sizeof *SETTING_NAMES; i++)
        if (strcmp(key, SETTING_NAMES[i][0]) == 0)
            snprintf(name, POLYA_SETTING_NAME_SIZE, "%s", SETTING_NAMES[i][1]);
}

void report_settings_as_flags(polya_context *ctx)
{
    polya_context_on_setting_name(ctx, name_setting, NULL);
}

exit_code report_status(const polya_context *ctx, polya_status status)
{
    if (status == POLYA_OK)
        return EXIT_DONE;
    say("%s", polya_context_error(ctx));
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
    return (exit_code)(EXIT_SIGNAL_BASE + signals_received());
}
