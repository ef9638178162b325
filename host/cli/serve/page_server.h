/* The solver page's server. It answers one request at a time, on the caller's thread. */
#ifndef POLYA_CLI_SERVE_PAGE_SERVER_H
#define POLYA_CLI_SERVE_PAGE_SERVER_H

#include "cli/report.h"

/* Prints the address, and serves until a signal comes. Port 0 is any free one. */
exit_code page_serve(polya_context *ctx, uint16_t port);

#endif
