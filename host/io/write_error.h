/* The message for a failed write, with its remedy. */
#ifndef POLYA_IO_WRITE_ERROR_H
#define POLYA_IO_WRITE_ERROR_H

#include "base/fault.h"

/* Reports that writing `path` failed with `error`, an errno value. */
polya_status output_fail(fault *why, const char *path, int error);

#endif
