/* Progress and notices on standard error: a bar on a terminal, and plain lines elsewhere. */
#ifndef POLYA_CLI_PROGRESS_H
#define POLYA_CLI_PROGRESS_H

#include <polya/context.h>

typedef enum { PROGRESS_ON_TERMINAL, PROGRESS_FORCED, PROGRESS_QUIET } progress_mode;

void progress_show(polya_context *ctx, progress_mode mode);

/* Erases the bar, if one is showing. */
void progress_clear(void);

#endif
