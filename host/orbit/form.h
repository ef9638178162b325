/* The fields with which JSON describes a count of orbits. */
#ifndef POLYA_ORBIT_FORM_H
#define POLYA_ORBIT_FORM_H

#include "job/fields.h"

extern const job_form orbit_form;

#endif
