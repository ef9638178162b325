/* The program's names for the settings that the library's messages mention. */
#ifndef POLYA_CLI_SETTING_NAMES_H
#define POLYA_CLI_SETTING_NAMES_H

#include "cli/command.h"

/* Makes the messages name each setting by its flag, and give no advice that `running` refuses. */
void setting_names_use(polya_context *ctx, const command *running);

/* While a second file is read, the option that names its format. NULL restores --input-format. */
void setting_names_set_input_format(const option_spec *option);

#endif
