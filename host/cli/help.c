#include "cli/help.h"

#include "cli/subjects.h"

enum { LABEL_SIZE = 64, LABEL_WIDTH = 26 };

void help_overview(FILE *to)
{
    fputs("polya: exact, exhaustive counts on OpenCL devices\n\n"
          "Usage: polya COMMAND [OPTIONS]\n\nCommands:\n",
          to);
    const command *next = NULL;
    for (size_t i = 0; (next = subjects_command(i)); i++) {
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%s %s", next->name, next->operands);
        fprintf(to, "  %-*s%s\n", LABEL_WIDTH, label, next->summary);
    }
    fputs("\nExample:\n  polya polycubes count 17\n\n"
          "`polya COMMAND --help` shows the options of a command.\n",
          to);
}

void help_command(FILE *to, const command *about)
{
    fprintf(to, "Usage: polya %s%s%s [OPTIONS]\n\nTo %s.\n\n%s\n\nOptions:\n", about->name,
            about->operands[0] ? " " : "", about->operands, about->summary, about->details);
    for (const option_spec *spec = NULL; (spec = option_after(about->options, spec));) {
        const char short_form[] = {'-', spec->letter, ',', ' ', '\0'};
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%s--%s %s", spec->letter ? short_form : "", spec->name,
                 spec->value ? spec->value : "");
        fprintf(to, "  %-*s%s\n", LABEL_WIDTH, label, spec->help);
    }
    fprintf(to, "\nExample:\n  %s\n", about->examples);
}
