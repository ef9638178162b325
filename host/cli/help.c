#include "cli/help.h"

#include "cli/subjects.h"

enum { LABEL_SIZE = 64, LABEL_WIDTH = 26 };

static void list_choices(FILE *to, const option_spec *spec)
{
    fprintf(to, "  %-*s%s:", LABEL_WIDTH, "", spec->has_other_values ? "such as" : "one of");
    for (const char *const *choice = spec->choices; *choice; choice++)
        fprintf(to, " %s%c", *choice, choice[1] ? ',' : '\n');
}

/* Bash completion and the man page (tools/install) are made from these lines. */
static void list_options(FILE *to, option_list options)
{
    for (const option_spec *spec = NULL; (spec = option_after(options, spec));) {
        const char short_form[] = {'-', spec->letter, ',', ' ', '\0'};
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%s--%s %s", spec->letter ? short_form : "", spec->name,
                 spec->value ? spec->value : "");
        fprintf(to, "  %-*s%s\n", LABEL_WIDTH, label, spec->help);
        if (spec->choices)
            list_choices(to, spec);
    }
}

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
    fputs("\nOptions of every command:\n", to);
    list_options(to, OPTIONS(COMMON_OPTIONS));
    fputs("\nExample:\n  polya polycubes count 17\n\n"
          "`polya COMMAND --help` shows the options of a command.\n",
          to);
}

void help_command(FILE *to, const command *about)
{
    fprintf(to, "Usage: polya %s%s%s [OPTIONS]\n\nTo %s.\n\n%s\n\nOptions:\n", about->name,
            about->operands[0] ? " " : "", about->operands, about->summary, about->details);
    list_options(to, about->options);
    fprintf(to, "\nExample:\n  %s\n", about->examples);
}
