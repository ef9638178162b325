#include "cli/mpi/run.h"

#include "cli/mpi/module.h"
#include "cli/output/destination.h"
#include "cli/signals.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The module lies beside the library. */
static const mpi_module *load_module(void)
{
    Dl_info library = {0};
    const char *slash = dladdr(polya_version(), &library) ? strrchr(library.dli_fname, '/') : NULL;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s" MPI_MODULE_FILE,
             slash ? (int)(slash + 1 - library.dli_fname) : 0, slash ? library.dli_fname : "");
    void *handle = dlopen(path, RTLD_NOW | RTLD_GLOBAL);
    const mpi_module *module = handle ? dlsym(handle, MPI_MODULE_SYMBOL) : NULL;
    if (!module)
        say("--mpi needs Open MPI: install openmpi-bin and libopenmpi-dev, and build again (%s)",
            dlerror());
    return module;
}

exit_code mpi_run(polya_context *ctx, const command *chosen, const arguments *args)
{
    const mpi_module *mpi = load_module();
    if (!mpi)
        return EXIT_SYSTEM_FAILED;
    const mpi_place place = mpi->start();
    polya_context_set_neighbors(ctx, place.neighbor, place.neighbors);
    polya_status status =
        polya_cluster_join(ctx, place.rank, place.ranks, mpi->send, mpi->receive, NULL);
    exit_code code = EXIT_DONE;
    if (status == POLYA_OK && place.rank > 0) {
        polya_context_on_progress(ctx, NULL, NULL);
        polya_context_on_notice(ctx, NULL, NULL);
        signals_set_last_words("");
        status = polya_cluster_work(ctx);
        /* mpirun kills all ranks as soon as one exits, so wait for the deadline while rank 0 saves.
         */
        while (signals_received() && has_option(args, &checkpoint_option))
            pause();
    } else if (status == POLYA_OK) {
        code = destination_check(chosen, args);
        code = code != EXIT_DONE ? code : chosen->run(ctx, args);
        fflush(stdout);
        status = signals_received() ? POLYA_ECANCELED : polya_cluster_dismiss(ctx);
    }
    /* After a signal or a broken link, some rank may be gone, and finishing would wait for it. */
    if (status == POLYA_ECANCELED)
        return code != EXIT_DONE ? code : report_signal();
    if (status != POLYA_OK)
        return report_status(ctx, status);
    mpi->finish();
    return code;
}
