/* Turns SIGINT and SIGTERM into a request to cancel. */
#ifndef POLYA_CLI_SIGNALS_H
#define POLYA_CLI_SIGNALS_H

#include <polya/context.h>

/* Call it with NULL before the context is freed. */
void signals_cancel_on(polya_context *ctx);

/* Also makes that request after so many seconds; 0 withdraws it. */
void signals_cancel_after(unsigned seconds);

/* The number of the last such signal, or 0. */
int signals_received(void);

#endif
