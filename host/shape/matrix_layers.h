/* Figures as matrices in which 0 is empty: plain rows, NumPy's, CSV, or lists of JSON. */
#ifndef POLYA_SHAPE_MATRIX_LAYERS_H
#define POLYA_SHAPE_MATRIX_LAYERS_H

#include "base/fault.h"

/* Replaces the text by the same figure drawn in layers. Lines keep their numbers, but in JSON. */
polya_status matrix_to_layers(fault *why, char **text, const char *name);

#endif
