/* The only threads that the library starts: some that run one function each, with one lock and one
 * request to stop among them. The caller's thread stays free to report progress and to cancel. */
#ifndef POLYA_JOB_LAUNCH_THREAD_POOL_H
#define POLYA_JOB_LAUNCH_THREAD_POOL_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct thread_pool thread_pool;

/* Threads are numbered from 0. */
typedef void thread_work(void *shared, size_t thread);

/* With room for so many threads, and none running. NULL when memory runs out. */
thread_pool *thread_pool_new(size_t most_threads);

/* Stops any threads first. */
void thread_pool_free(thread_pool *pool);

/* Starts as many of `count` threads as the system allows, and returns how many. */
size_t thread_pool_start(thread_pool *pool, size_t count, thread_work *work, void *shared);

/* Waits up to `seconds`. Returns true once all threads have ended, or a stop was requested. */
bool thread_pool_wait(thread_pool *pool, double seconds);

/* Requests a stop, and waits for the threads. The pool can then be started again. */
void thread_pool_stop(thread_pool *pool);

/* Set once a stop is requested. It may be read without the lock. */
const atomic_bool *thread_pool_stop_flag(const thread_pool *pool);

void thread_pool_lock(thread_pool *pool);
void thread_pool_unlock(thread_pool *pool);

/* The rest are called under the lock. */

void thread_pool_request_stop(thread_pool *pool);

/* Tells those in thread_pool_await_change() that what the lock guards has changed. */
void thread_pool_announce_change(thread_pool *pool);

/* Lets go of the lock until a change or a stop, or for `seconds` at most. It may return early. */
void thread_pool_await_change(thread_pool *pool, double seconds);

#endif
