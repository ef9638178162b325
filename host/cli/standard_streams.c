#include "cli/standard_streams.h"

#include "cli/temporaries.h"

#include <polya/output.h>

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

static atomic_bool ends_with_reader;

/* open() gives the lowest free descriptor. Output gets /dev/full, which also refuses a write that
 * comes by way of /dev/stdout. */
void standard_streams_reserve(void)
{
    if (fcntl(STDIN_FILENO, F_GETFD) < 0)
        open("/dev/null", O_WRONLY);
    if (fcntl(STDOUT_FILENO, F_GETFD) < 0 && open("/dev/full", O_RDONLY) < 0)
        open("/", O_RDONLY);
    if (fcntl(STDERR_FILENO, F_GETFD) < 0)
        open("/dev/null", O_WRONLY);
}

bool standard_output_is(const char *path)
{
    return !path || strcmp(path, "-") == 0 || polya_output_is_same_file(path, "/dev/stdout");
}

bool standard_output_has_lost_reader(void)
{
    struct pollfd output = {.fd = STDOUT_FILENO};
    return poll(&output, 1, 0) > 0;
}

static void on_broken_pipe(int number)
{
    const int error = errno;
    if (ends_with_reader && standard_output_has_lost_reader()) {
        temporaries_remove();
        signal(number, SIG_DFL);
        raise(number);
    }
    errno = error;
}

void standard_streams_survive_broken_pipes(void)
{
    struct sigaction earlier;
    if (sigaction(SIGPIPE, NULL, &earlier) == 0 && earlier.sa_handler != SIG_IGN)
        sigaction(SIGPIPE,
                  &(struct sigaction){.sa_handler = on_broken_pipe, .sa_flags = SA_RESTART}, NULL);
}

void standard_output_end_with_reader(void)
{
    ends_with_reader = true;
}
