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
