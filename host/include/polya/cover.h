/* Exact cover, with secondary items, colours and bounds, in Knuth's DLX formats. */
#ifndef POLYA_COVER_H
#define POLYA_COVER_H

#include <polya/job.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct polya_cover polya_cover;

/* The text may take 32 MB. */
POLYA_API polya_status polya_cover_parse(polya_context *ctx, polya_cover **cover, const char *text);
POLYA_API polya_status polya_cover_read(polya_context *ctx, polya_cover **cover, const char *path);
POLYA_API void polya_cover_free(polya_cover *cover);

typedef enum {
    POLYA_COVER_DETECT =
        0, /* DLX, with a notice or refusal if the file seems to be something else. */
    POLYA_COVER_DLX = 1,
    POLYA_COVER_MATRIX = 2 /* Of 0 and 1: a column is a primary item, and a row an option. */
} polya_cover_format;

POLYA_API polya_status polya_cover_read_as(polya_context *ctx, polya_cover **cover,
                                           const char *path, polya_cover_format format);

/* An option's text, or NULL. Options count from 0, without those that have no primary item. */
POLYA_API const char *polya_cover_option(const polya_cover *cover, size_t option);

/* Column: covers. The methods are "search", for which the number of options times that of items may
 * be 10^9, and "sparse". This chooses one by a trial of some milliseconds. */
POLYA_API polya_status polya_cover_job_new(polya_context *ctx, polya_job **job,
                                           const polya_cover *cover);

/* The covers, in an order that depends only on the problem. It uses every chosen device, and `ctx`
 * must outlive it. */
typedef struct polya_cover_solutions polya_cover_solutions;

POLYA_API polya_status polya_cover_solutions_open(polya_context *ctx,
                                                  polya_cover_solutions **solutions,
                                                  const polya_cover *cover);

/* The same by a method of the count, each of which has its own order. "auto", as above, is that of
 * "search" if the problem is within its limit and each option has an item that must be covered
 * exactly once. */
POLYA_API polya_status polya_cover_solutions_open_by(polya_context *ctx,
                                                     polya_cover_solutions **solutions,
                                                     const polya_cover *cover, const char *method);

/* Gives the numbers of the options, in order, valid until the next call; NULL at the end. */
POLYA_API polya_status polya_cover_solutions_next(polya_context *ctx, const uint32_t **options,
                                                  size_t *count, polya_cover_solutions *solutions);

POLYA_API void polya_cover_solutions_free(polya_cover_solutions *solutions);

#ifdef __cplusplus
}
#endif

#endif
