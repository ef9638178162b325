#include "cli/output/relay.h"

#include "cli/standard_streams.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { SHORT_BYTES = 1 << 16 };

static ssize_t pass_on(void *cookie, const char *bytes, size_t length)
{
    relay *self = cookie;
    /* A reader that went before the first byte has seen nothing, so that is a loss. */
    if (self->length == 0 && self->is_standard_output && !standard_output_has_lost_reader())
        standard_output_end_with_reader();
    if (self->length + length <= RELAY_KEPT_BYTES)
        memcpy(self->kept + self->length, bytes, length);
    self->length += length;
    if (self->error == 0 && (fwrite(bytes, 1, length, self->to) != length || fflush(self->to) != 0))
        self->error = errno;
    if (self->error == 0 || self->length <= SHORT_BYTES)
        return (ssize_t)length;
    if (self->error == EPIPE && self->is_standard_output) {
        standard_output_end_with_reader();
        raise(SIGPIPE);
    }
    errno = self->error;
    return 0;
}

relay *relay_open(FILE *to, bool is_standard_output)
{
    relay *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->to = to;
    self->is_standard_output = is_standard_output;
    self->front = fopencookie(self, "w", (cookie_io_functions_t){.write = pass_on});
    if (self->front)
        return self;
    free(self);
    return NULL;
}

void relay_free(relay *self)
{
    if (self)
        fclose(self->front);
    free(self);
}
