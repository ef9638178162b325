#include "cli/mpi/run.h"

#include "cli/modules.h"
#include "cli/mpi/module.h"
#include "cli/output/destination.h"
#include "cli/signals.h"

#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

exit_code mpi_run(polya_context *ctx, const command *chosen, const arguments *args)
{
    const mpi_module *mpi = module_load(MPI_MODULE_FILE, MPI_MODULE_SYMBOL);
    if (!mpi) {
        say("--mpi needs Open MPI: install openmpi-bin and libopenmpi-dev, and build again (%s)",
            dlerror());
        return EXIT_SYSTEM_FAILED;
    }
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
