/* Turns SIGINT, SIGTERM and SIGHUP into a request to cancel. Some work cannot see that request: a
 * blocked write, a kernel's build, a long sort. So the signal also sets a deadline, at which the
 * program removes its temporary files and exits. Only a checkpoint's save may delay that, and a
 * second Ctrl-C ends the delay. */
#ifndef POLYA_CLI_SIGNALS_H
#define POLYA_CLI_SIGNALS_H

#include <polya/context.h>

/* Call it before any thread starts, and again with NULL before the context is freed. */
void signals_cancel_on(polya_context *ctx);

/* Also makes that request after so many seconds; 0 withdraws it. */
void signals_cancel_after(unsigned seconds);

/* The number of the first such signal, or 0. */
int signals_received(void);

/* For a program that one has stopped. */
int signals_exit_code(void);

/* What an exit at the deadline says. `words` must last. */
void signals_set_last_words(const char *words);

/* The checkpoint is not saved, so the exit code tells of a failure of the system. */
void signals_note_failed_save(void);

#endif
