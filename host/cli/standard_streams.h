/* Standard input, output and error, when they are closed or their readers have gone. */
#ifndef POLYA_CLI_STANDARD_STREAMS_H
#define POLYA_CLI_STANDARD_STREAMS_H

#include <stdbool.h>

/* Fills each of the descriptors 0 to 2 that is closed, so that no file takes its place. Reading
 * the first and writing the second still fail. */
void standard_streams_reserve(void);

/* From now on a broken pipe is an ordinary failed write, and does not end the program. */
void standard_streams_survive_broken_pipes(void);

/* Whether `path` is NULL, "-" or another name of standard output. */
bool standard_output_is(const char *path);

bool standard_output_has_lost_reader(void);

/* From now on SIGPIPE ends the program quietly if that reader goes, as after `| head`. */
void standard_output_end_with_reader(void);

#endif
