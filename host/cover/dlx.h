/* Exact cover problems in Knuth's DLX formats. */
#ifndef POLYA_COVER_DLX_H
#define POLYA_COVER_DLX_H

#include "base/context.h"
#include "cover/problem.h"

#include <polya/cover.h>

enum { MAX_DLX_BYTES = 32 << 20 };

struct polya_cover {
    cover_problem problem;
    /* The items and the options that count, a line each, with single spaces and no comments. */
    char *text;
    char *lines; /* A copy of it, with a NUL after each line. */
    char **option_texts;
};

/* `name` is for messages. */
polya_status dlx_parse(polya_context *ctx, polya_cover **parsed, const char *text,
                       const char *name);

#endif
