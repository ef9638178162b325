#include "cli/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static _Atomic(polya_context *) target;
static atomic_int received;

static void request_cancel(int number)
{
    if (number != SIGALRM)
        received = number;
    polya_context *ctx = target;
    if (ctx)
        polya_context_cancel(ctx);
}

/* The handler stays after the first signal, since supervisors often send it twice. */
void signals_cancel_on(polya_context *ctx)
{
    target = ctx;
    struct sigaction action = {.sa_handler = request_cancel, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    signal(SIGXFSZ, SIG_IGN); /* A file size limit is then an ordinary failed write. */
}

void signals_cancel_after(unsigned seconds)
{
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = request_cancel, .sa_flags = SA_RESTART},
              NULL);
    alarm(seconds);
}

int signals_received(void)
{
    return received;
}
