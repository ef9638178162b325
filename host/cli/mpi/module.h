/* The one part that calls MPI. It is a module (cli/modules.h), loaded for --mpi. */
#ifndef POLYA_CLI_MPI_MODULE_H
#define POLYA_CLI_MPI_MODULE_H

#include <polya/cluster.h>

#define MPI_MODULE_FILE "polya-mpi.so"
#define MPI_MODULE_SYMBOL "polya_mpi_module"

typedef struct {
    uint32_t rank, ranks;
    uint32_t neighbor, neighbors; /* The same on this machine. */
} mpi_place;

typedef struct {
    mpi_place (*start)(void);
    polya_send_callback *send;
    polya_receive_callback *receive;
    void (*finish)(void);
} mpi_module;

#endif
