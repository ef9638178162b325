#include "cli/subjects.h"

#include "cli/catalog/commands.h"
#include "cli/cover/commands.h"
#include "cli/grid/commands.h"
#include "cli/job/commands.h"
#include "cli/orbit/commands.h"
#include "cli/packing/commands.h"
#include "cli/pattern/commands.h"
#include "cli/polycube/commands.h"
#include "cli/rating/commands.h"
#include "cli/serve/commands.h"
#include "cli/soma/commands.h"
#include "cli/sudoku/commands.h"

#include <stdlib.h>

static const command *const *const SUBJECTS[] = {catalog_commands,
                                                 polycube_commands,
                                                 orbit_commands,
                                                 pattern_commands,
                                                 grid_commands,
                                                 sudoku_commands,
                                                 rating_commands,
                                                 serve_commands,
                                                 packing_commands,
                                                 cover_commands,
                                                 soma_commands,
                                                 job_commands,
                                                 NULL};

const command *subjects_command(size_t index)
{
    for (size_t subject = 0; SUBJECTS[subject]; subject++)
        for (const command *const *next = SUBJECTS[subject]; *next; next++)
            if (index-- == 0)
                return *next;
    return NULL;
}

/* Returns their number. `all` is NULL to have them only counted. */
static size_t gather_options(const option_spec **all)
{
    size_t count = 0;
    const command *next = NULL;
    for (size_t i = 0; (next = subjects_command(i)); i++)
        for (option_list option = next->options; *option; option++, count++)
            if (all)
                all[count] = *option;
    return count;
}

const option_spec **subjects_options(void)
{
    const option_spec **all = calloc(gather_options(NULL) + 1, sizeof(option_spec *));
    gather_options(all);
    return all;
}
