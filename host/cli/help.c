#include "cli/help.h"

enum { LABEL_SIZE = 64, LABEL_WIDTH = 26 };

void help_overview(FILE *to, const command *const *commands)
{
    fputs("polya: exact, exhaustive counts on OpenCL devices\n\n"
          "Usage: polya COMMAND [OPTIONS]\n\nCommands:\n",
          to);
    for (; *commands; commands++) {
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%s %s", (*commands)->name, (*commands)->operands);
        fprintf(to, "  %-*s%s\n", LABEL_WIDTH, label, (*commands)->summary);
    }
    fputs("\nExample:\n  polya polycubes count 17\n\n"
          "`polya COMMAND --help` shows the options of a command.\n",
          to);
}

void help_command(FILE *to, const command *about)
{
    fprintf(to, "Usage: polya %s%s%s [OPTIONS]\n\nTo %s.\n\n%s\n\nOptions:\n", about->name,
            about->operands[0] ? " " : "", about->operands, about->summary, about->details);
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        const option_spec *spec = &option_specs[id];
        if (!((about->options | COMMON_OPTIONS) >> id & 1))
            continue;
        const char short_form[] = {'-', spec->letter, ',', ' ', '\0'};
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%s--%s %s", spec->letter ? short_form : "", spec->name,
                 spec->value ? spec->value : "");
        fprintf(to, "  %-*s%s\n", LABEL_WIDTH, label, spec->help);
    }
    fprintf(to, "\nExample:\n  %s\n", about->examples);
}
