/* The fields with which JSON describes a count of packings. */
#ifndef POLYA_PACKING_FORM_H
#define POLYA_PACKING_FORM_H

#include "job/fields.h"

extern const job_form packing_form;

#endif
