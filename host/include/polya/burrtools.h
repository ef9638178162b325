/* Packings as a file for BurrTools. polya_puzzle_read_figure() reads such files. */
#ifndef POLYA_BURRTOOLS_H
#define POLYA_BURRTOOLS_H

#include <polya/packing.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Writes the puzzle and up to `most` further packings as an .xmpuzzle file, and tells how many
 * there were. `name` is for messages. Rules that the format lacks are expressed by colours, with a
 * warning for each. Nothing is written until the last packing is found, and a file of more than
 * 64 MB gives POLYA_ELIMIT. */
POLYA_API polya_status polya_packings_write_burrtools(polya_context *ctx, uint64_t *count, FILE *to,
                                                      const char *name, polya_packings *packings,
                                                      uint64_t most);

#ifdef __cplusplus
}
#endif

#endif
