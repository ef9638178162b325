#include "job/launch/thread_pool.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum { STACK_BYTES = 16 << 20 }; /* Drivers compile kernels on the calling thread. */

typedef struct {
    thread_pool *pool;
    pthread_t handle;
} pooled_thread;

struct thread_pool {
    pthread_mutex_t lock;
    pthread_cond_t changed, ended;
    atomic_bool must_stop;
    thread_work *work;
    void *shared;
    size_t running, started, capacity;
    pooled_thread threads[];
};

thread_pool *thread_pool_new(size_t most_threads)
{
    thread_pool *pool = calloc(1, sizeof *pool + most_threads * sizeof(pooled_thread));
    if (!pool)
        return NULL;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    pthread_cond_init(&pool->ended, NULL);
    pool->capacity = most_threads;
    return pool;
}

void thread_pool_free(thread_pool *pool)
{
    if (!pool)
        return;
    thread_pool_stop(pool);
    pthread_cond_destroy(&pool->ended);
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

static void *run_thread(void *argument)
{
    pooled_thread *self = argument;
    thread_pool *pool = self->pool;
    pool->work(pool->shared, (size_t)(self - pool->threads));
    thread_pool_lock(pool);
    if (--pool->running == 0)
        pthread_cond_signal(&pool->ended);
    thread_pool_unlock(pool);
    return NULL;
}

size_t thread_pool_start(thread_pool *pool, size_t count, thread_work *work, void *shared)
{
    assert(pool->started == 0 && count <= pool->capacity);
    pool->work = work;
    pool->shared = shared;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    thread_pool_lock(pool);
    for (; pool->started < count; pool->started++) {
        pooled_thread *next = &pool->threads[pool->started];
        next->pool = pool;
        if (pthread_create(&next->handle, &attributes, run_thread, next) != 0)
            break;
    }
    pool->running = pool->started;
    thread_pool_unlock(pool);
    pthread_attr_destroy(&attributes);
    return pool->started;
}

static void await(thread_pool *pool, pthread_cond_t *event, double seconds)
{
    const long second = 1000L * 1000 * 1000;
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_nsec += (long)(seconds * (double)second);
    deadline.tv_sec += deadline.tv_nsec / second;
    deadline.tv_nsec %= second;
    pthread_cond_timedwait(event, &pool->lock, &deadline);
}

bool thread_pool_wait(thread_pool *pool, double seconds)
{
    thread_pool_lock(pool);
    if (pool->running > 0 && !pool->must_stop)
        await(pool, &pool->ended, seconds);
    const bool is_over = pool->running == 0 || pool->must_stop;
    thread_pool_unlock(pool);
    return is_over;
}

void thread_pool_stop(thread_pool *pool)
{
    thread_pool_lock(pool);
    thread_pool_request_stop(pool);
    thread_pool_unlock(pool);
    while (pool->started > 0)
        pthread_join(pool->threads[--pool->started].handle, NULL);
    pool->must_stop = false;
}

const atomic_bool *thread_pool_stop_flag(const thread_pool *pool)
{
    return &pool->must_stop;
}

void thread_pool_lock(thread_pool *pool)
{
    pthread_mutex_lock(&pool->lock);
}

void thread_pool_unlock(thread_pool *pool)
{
    pthread_mutex_unlock(&pool->lock);
}

void thread_pool_request_stop(thread_pool *pool)
{
    pool->must_stop = true;
    pthread_cond_signal(&pool->ended);
    thread_pool_announce_change(pool);
}

void thread_pool_announce_change(thread_pool *pool)
{
    pthread_cond_broadcast(&pool->changed);
}

void thread_pool_await_change(thread_pool *pool, double seconds)
{
    await(pool, &pool->changed, seconds);
}
