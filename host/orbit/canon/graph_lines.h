/* Reads the lines of nauty's formats graph6 and digraph6, as two-colourings of pairs. */
#ifndef POLYA_ORBIT_CANON_GRAPH_LINES_H
#define POLYA_ORBIT_CANON_GRAPH_LINES_H

#include "orbit/graph6.h"

/* Whether it is in either format, for any number of vertices. */
bool graph_line_is_valid(const char *line);

polya_status graph_line_read(fault *why, uint8_t *colors, pair_points points, const char *line);

#endif
