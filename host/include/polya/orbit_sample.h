/* The representative of any colouring's orbit, and uniform random orbits. A colouring is a byte for
 * each point. Representatives are those of <polya/orbit_list.h>. `ctx` must outlive each object. */
#ifndef POLYA_ORBIT_SAMPLE_H
#define POLYA_ORBIT_SAMPLE_H

#include <polya/group.h>
#include <polya/job.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Holds a group's tables, for any number of colourings. It opens no device. */
typedef struct polya_orbit_canonizer polya_orbit_canonizer;

POLYA_API polya_status polya_orbit_canonizer_new(polya_context *ctx,
                                                 polya_orbit_canonizer **canonizer,
                                                 const polya_group *group);
POLYA_API void polya_orbit_canonizer_free(polya_orbit_canonizer *canonizer);

/* Allows only the first `colors` colours. Unless `color_group` is NULL, they are permuted too, as
 * by polya_orbit_job_set_color_group(); a colouring then costs a search for each of its elements.
 */
POLYA_API polya_status polya_orbit_canonizer_set_colors(polya_context *ctx,
                                                        polya_orbit_canonizer *canonizer,
                                                        uint32_t colors, const char *color_group);

/* `representative` may be `coloring`. `size`, unless NULL, gets the number of colourings in the
 * orbit. The search can be exponential, and can be cancelled; see docs/orbit-samples.md. */
POLYA_API polya_status polya_orbit_canonicalize(polya_context *ctx, uint8_t *representative,
                                                mpz_t size, polya_orbit_canonizer *canonizer,
                                                const uint8_t *coloring);

typedef enum {
    POLYA_COLORINGS_DETECT = 0,
    POLYA_COLORINGS_NUMBERS = 1, /* 0 1 10, or with commas, or in brackets. */
    POLYA_COLORINGS_DIGITS = 2,  /* 0110 */
    POLYA_COLORINGS_GRAPH6 = 3   /* Or digraph6. */
} polya_colorings_format;

/* Reads colourings of a group's points from a file, or from standard input for "-", a line at a
 * time. It reports its progress through a file. */
typedef struct polya_coloring_reader polya_coloring_reader;

POLYA_API polya_status polya_coloring_reader_open(polya_context *ctx,
                                                  polya_coloring_reader **reader, const char *path,
                                                  const polya_group *group,
                                                  polya_colorings_format format);
POLYA_API void polya_coloring_reader_free(polya_coloring_reader *reader);

/* Valid until the next call; NULL at the end. */
POLYA_API polya_status polya_coloring_reader_next(polya_context *ctx, const uint8_t **coloring,
                                                  polya_coloring_reader *reader);

/* "FILE:LINE" of the last one, for messages. Valid until the next call. */
POLYA_API const char *polya_coloring_reader_place(polya_coloring_reader *reader);

#define POLYA_GRAPH6_SIZE 1536

/* A two-colouring of pairs as a line of graph6, or of digraph6 if `is_directed`, without its line
 * end. The group is as for polya_orbit_list_next_graph(). */
POLYA_API polya_status polya_coloring_to_graph6(polya_context *ctx, char line[POLYA_GRAPH6_SIZE],
                                                const polya_group *group, const uint8_t *coloring,
                                                bool is_directed);

/* Independent, exactly uniform random orbits, of those that a job of <polya/orbit.h> counts. */
typedef struct polya_orbit_sampler polya_orbit_sampler;

/* Counts the orbits first. The colourings depend only on the group, the question and the seed, and
 * a smaller `count` gives the first of them. */
POLYA_API polya_status polya_orbit_sampler_open(polya_context *ctx, polya_orbit_sampler **sampler,
                                                const polya_job *job, uint64_t count,
                                                uint64_t seed);
POLYA_API void polya_orbit_sampler_free(polya_orbit_sampler *sampler);

/* The job's. Valid until the sampler is freed. */
POLYA_API const polya_group *polya_orbit_sampler_group(const polya_orbit_sampler *sampler);

/* Whether it gives representatives. For a large group it gives some colouring of each orbit. */
POLYA_API bool polya_orbit_sampler_is_canonical(const polya_orbit_sampler *sampler);

/* Valid until the next call; NULL at the end. `size`, unless NULL, gets that of the orbit; only a
 * sampler that gives representatives knows it. */
POLYA_API polya_status polya_orbit_sampler_next(polya_context *ctx, const uint8_t **coloring,
                                                mpz_t size, polya_orbit_sampler *sampler);

#ifdef __cplusplus
}
#endif

#endif
