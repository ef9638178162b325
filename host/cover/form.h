/* The fields with which JSON describes a count of exact covers. */
#ifndef POLYA_COVER_FORM_H
#define POLYA_COVER_FORM_H

#include "job/fields.h"

extern const job_form cover_form;

#endif
