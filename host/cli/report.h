/* Exit codes, and the messages that go with them. */
#ifndef POLYA_CLI_REPORT_H
#define POLYA_CLI_REPORT_H

#include <polya/context.h>

typedef enum {
    EXIT_DONE = 0,
    EXIT_CHECK_FAILED = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_SYSTEM_FAILED = 3,
    EXIT_SIGNAL_BASE = 128
} exit_code;

/* Prints one message to standard error, after clearing any progress bar. Control characters, which
 * may come from the user's text, are shown as \xNN. */
__attribute__((format(printf, 1, 2))) void say(const char *format, ...);

#define REFUSE(...) (say(__VA_ARGS__), EXIT_BAD_INPUT)

#define RESCUE_WORDS "the result follows here, so that it is not lost"

exit_code report_no_memory(void);

/* The exit code for the signal that stopped the program. */
exit_code report_signal(void);

/* Prints the context's error, if `status` is one. */
exit_code report_status(const polya_context *ctx, polya_status status);

#endif
