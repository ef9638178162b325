/* Progress and notices on standard error: a bar on a terminal, and plain lines elsewhere. */
#ifndef POLYA_CLI_PROGRESS_H
#define POLYA_CLI_PROGRESS_H

#include <polya/context.h>

typedef enum { PROGRESS_ON_TERMINAL, PROGRESS_FORCED, PROGRESS_QUIET } progress_mode;

void progress_show(polya_context *ctx, progress_mode mode);

/* For a command that calls the library many times, and so reports progress itself, if that is
 * shown. A count is for work of unknown length. */
bool progress_is_shown(void);
double progress_seconds(void); /* Since the command began. */
void progress_report(double fraction, double seconds_left);
void progress_report_count(uint64_t done, const char *items);

/* Erases the bar, if one is showing. */
void progress_clear(void);

#endif
