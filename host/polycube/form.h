/* The fields with which JSON describes a count of polycubes. */
#ifndef POLYA_POLYCUBE_FORM_H
#define POLYA_POLYCUBE_FORM_H

#include "job/fields.h"

extern const job_form polycube_form;

#endif
