/* The fields with which JSON describes a count of solution grids. */
#ifndef POLYA_GRID_FORM_H
#define POLYA_GRID_FORM_H

#include "job/fields.h"

extern const job_form grid_form;

#endif
