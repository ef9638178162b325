/* The header of a .pcube file: these four bytes, an orientation, a compression, and the number of
 * shapes in LEB128, where 0 means "to the end of the file". */
#ifndef POLYA_SHAPE_PCUBE_H
#define POLYA_SHAPE_PCUBE_H

#define PCUBE_MAGIC "\xCB\xEC\xCB\xEC"

enum { PCUBE_ORIENTATION = 4, PCUBE_COMPRESSION = 5, PCUBE_COUNT = 6, PCUBE_MAX_HEADER = 16 };

#endif
