/* An exact cover problem as a matrix of 0 and 1: in plain rows, in CSV, or as JSON lists. */
#ifndef POLYA_COVER_MATRIX_H
#define POLYA_COVER_MATRIX_H

#include "base/context.h"

/* Replaces the text by the same problem in DLX. The items are numbered from 1, unless a first row
 * names them. `name` is for messages. */
polya_status matrix_to_dlx(polya_context *ctx, char **text, const char *name);

#endif
