#include "cli/relative_error.h"

#include <stdlib.h>
#include <string.h>

exit_code read_relative_error(double *error, const char *text)
{
    char *rest = NULL;
    const double number = strtod(text, &rest);
    if (rest == text || (*rest && strcmp(rest, "%") != 0))
        return REFUSE("--error must be a number, such as 0.001 or 0.1%%, not '%s'", text);
    *error = *rest ? number / 100 : number;
    return EXIT_DONE;
}
