/* MPI's default handler ends all ranks at any error, so no call here returns one. */
#include "cli/mpi/module.h"

#include <limits.h>
#include <mpi.h>
#include <stdlib.h>

static char *received;

static mpi_place start(void)
{
    int threads = 0;
    int numbers[4] = {0};
    MPI_Comm machine = MPI_COMM_NULL;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &threads);
    MPI_Comm_rank(MPI_COMM_WORLD, &numbers[0]);
    MPI_Comm_size(MPI_COMM_WORLD, &numbers[1]);
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_rank(machine, &numbers[2]);
    MPI_Comm_size(machine, &numbers[3]);
    MPI_Comm_free(&machine);
    return (mpi_place){(uint32_t)numbers[0], (uint32_t)numbers[1], (uint32_t)numbers[2],
                       (uint32_t)numbers[3]};
}

static bool send_bytes(void *user, uint32_t to, const void *bytes, size_t length)
{
    (void)user;
    return length <= INT_MAX &&
           MPI_Send(bytes, (int)length, MPI_BYTE, (int)to, 0, MPI_COMM_WORLD) == MPI_SUCCESS;
}

static bool receive_bytes(void *user, uint32_t *from, const void **bytes, size_t *length)
{
    (void)user;
    int has_arrived = 0;
    MPI_Status envelope;
    /* The first probe may only make progress. */
    for (int probes = 0; probes < 2 && !has_arrived; probes++)
        MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &has_arrived, &envelope);
    *bytes = NULL;
    if (!has_arrived)
        return true;
    int count = 0;
    MPI_Get_count(&envelope, MPI_BYTE, &count);
    free(received);
    *bytes = received = malloc((size_t)count + 1);
    *from = (uint32_t)envelope.MPI_SOURCE;
    *length = (size_t)count;
    return received && MPI_Recv(received, count, MPI_BYTE, envelope.MPI_SOURCE, 0, MPI_COMM_WORLD,
                                MPI_STATUS_IGNORE) == MPI_SUCCESS;
}

static void finish(void)
{
    free(received);
    MPI_Finalize();
}

POLYA_API const mpi_module polya_mpi_module = {start, send_bytes, receive_bytes, finish};
