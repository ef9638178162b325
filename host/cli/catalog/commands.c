#include "cli/catalog/commands.h"

extern const command verify_command;
extern const command devices_command;

const command *const catalog_commands[] = {&verify_command, &devices_command, NULL};
