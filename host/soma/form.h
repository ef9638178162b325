/* The fields with which JSON describes a census of Soma shapes. */
#ifndef POLYA_SOMA_FORM_H
#define POLYA_SOMA_FORM_H

#include "job/fields.h"

extern const job_form soma_form;

#endif
