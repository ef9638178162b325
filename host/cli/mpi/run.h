/* A command under --mpi: rank 0 runs it, and the others work for that one. */
#ifndef POLYA_CLI_MPI_RUN_H
#define POLYA_CLI_MPI_RUN_H

#include "cli/command.h"

exit_code mpi_run(polya_context *ctx, const command *chosen, const arguments *args);

#endif
