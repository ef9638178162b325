/* The fields with which JSON describes a count of clue patterns. */
#ifndef POLYA_PATTERN_FORM_H
#define POLYA_PATTERN_FORM_H

#include "job/fields.h"

extern const job_form pattern_form;

#endif
