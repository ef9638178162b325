#include "job/store/checkpoint.h"

#include "base/text.h"
#include "io/output.h"
#include "io/write_error.h"
#include "job/store/ledger_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOCK_FILE_MODE = 0666 };

/* Each save replaces the file, so the lock is on a second one beside it. The system drops the
 * lock of a killed run, and the file that it leaves behind means nothing. */
struct checkpoint {
    const polya_context *ctx;
    const char *path;
    char *lock_path;
    int lock; /* A descriptor once the lock is held, else -1. */
};

static bool is_file_at(int descriptor, const char *path)
{
    struct stat held;
    struct stat named;
    return fstat(descriptor, &held) == 0 && stat(path, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

static void announce_lock(const checkpoint *file, bool exists)
{
    if (file->ctx->on_temporary_file)
        file->ctx->on_temporary_file(file->ctx->temporary_file_user, file->lock_path, exists);
}

static polya_status take_lock(polya_context *ctx, checkpoint *file)
{
    char *resolved = output_resolve(file->path);
    if (!resolved)
        return output_fail(&ctx->why, file->path, errno);
    file->lock_path = text_format("%s.lock", resolved);
    free(resolved);
    if (!file->lock_path)
        return OUT_OF_MEMORY(&ctx->why);

    for (;;) {
        const int descriptor = open(file->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, LOCK_FILE_MODE);
        if (descriptor < 0)
            return output_fail(&ctx->why, file->path, errno);
        const int error = flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
        if (error == EWOULDBLOCK) {
            close(descriptor);
            return FAIL(&ctx->why, POLYA_EINPUT,
                        "%s: in use by another run; wait for it, or name another checkpoint",
                        file->path);
        }
        if (error != 0)
            context_notify(ctx, POLYA_NOTICE_WARNING,
                           "%s: cannot lock it (%s); make sure that no other run uses it",
                           file->path, strerror(error));
        if (error != 0 || is_file_at(descriptor, file->lock_path)) {
            file->lock = descriptor;
            announce_lock(file, true);
            return POLYA_OK;
        }
        close(descriptor); /* Its last holder has just removed it. */
    }
}

static polya_status check_ownership(fault *why, const ledger *saved, const ledger *state,
                                    const plan *work, const char *path)
{
    if (!json_equal(saved->description, state->description)) {
        fault_set(why, "%s: the checkpoint of another job: ", path);
        description_explain_difference(why, saved->description, state->description);
        return POLYA_EINPUT;
    }
    if (saved->share.index != state->share.index || saved->share.count != state->share.count)
        return FAIL(why, POLYA_EINPUT, "%s: the checkpoint of shard %u/%u, not of %u/%u", path,
                    saved->share.index, saved->share.count, state->share.index, state->share.count);
    if (!ledger_follows(saved, work))
        return FAIL(why, POLYA_EINPUT, "%s: damaged: its tasks are not those of its job", path);
    return POLYA_OK;
}

static polya_status resume(polya_context *ctx, ledger *state, const plan *work, const char *path)
{
    ledger saved;
    ledger_role role = LEDGER_CHECKPOINT;
    polya_status status = ledger_read(&ctx->why, &saved, &role, path);
    if (status == POLYA_OK && role != LEDGER_CHECKPOINT)
        status = FAIL(&ctx->why, POLYA_EINPUT, "%s: a finished part, not a checkpoint", path);
    if (status == POLYA_OK)
        status = check_ownership(&ctx->why, &saved, state, work, path);
    if (status != POLYA_OK) {
        fault_append(&ctx->why, ". It is left as it was; name another checkpoint to start afresh");
        ledger_clear(&saved);
        return status;
    }
    ledger_clear(state);
    *state = saved;
    context_notify(ctx, POLYA_NOTICE_INFO, "%s %s, which holds %s of work",
                   ledger_is_complete(state) ? "taking the finished count from" : "resuming from",
                   path, phrase_for_seconds(state->seconds).text);
    return POLYA_OK;
}

static bool is_absent(const char *path)
{
    return access(path, F_OK) != 0 && errno == ENOENT;
}

static polya_status check_is_ordinary(fault *why, const char *path)
{
    struct stat found;
    if (strcmp(path, "-") == 0 || (stat(path, &found) == 0 && !S_ISREG(found.st_mode)))
        return FAIL(why, POLYA_EINPUT, "%s: a checkpoint must be an ordinary file", path);
    return POLYA_OK;
}

/* False, with nothing to clear, unless there is a sound checkpoint at `path`, which may be NULL. */
static bool try_read(ledger *saved, const char *path)
{
    fault ignored;
    ledger_role role = LEDGER_CHECKPOINT;
    if (!path || check_is_ordinary(&ignored, path) != POLYA_OK ||
        ledger_read(&ignored, saved, &role, path) != POLYA_OK)
        return false;
    if (role != LEDGER_CHECKPOINT)
        ledger_clear(saved);
    return role == LEDGER_CHECKPOINT;
}

polya_status checkpoint_adopt_plan(polya_context *ctx, polya_job *job)
{
    const char *path = job->checkpoint_path;
    ledger saved;
    if (!try_read(&saved, path))
        return POLYA_OK;
    const uint32_t version = description_plan(saved.description);
    const bool suits_method =
        !job->is_method_chosen || strcmp(description_text(saved.description, "method"),
                                         description_text(job->description, "method")) == 0;
    const bool has_other_plan =
        suits_method && description_differs_only_in_plan(saved.description, job->description);
    ledger_clear(&saved);
    if (!has_other_plan)
        return POLYA_OK;
    if (version > job->newest_plan->plan_version)
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "%s: a checkpoint of plan %u, which needs a newer polya; upgrade", path,
                    version);
    if (job->is_plan_chosen)
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "%s: a checkpoint of plan %u, not of plan %u. It is left as it was; choose no "
                    "plan to resume it, or name another checkpoint to start afresh",
                    path, version, job->kind->plan_version);
    return polya_job_set_plan(ctx, job, version);
}

bool checkpoint_is_of(const char *path, const json_t *description)
{
    ledger saved;
    if (!try_read(&saved, path))
        return false;
    const bool is_of = json_equal(saved.description, description);
    ledger_clear(&saved);
    return is_of;
}

polya_status checkpoint_peek(polya_context *ctx, ledger *state, const plan *work, const char *path)
{
    const polya_status status = check_is_ordinary(&ctx->why, path);
    return status != POLYA_OK || is_absent(path) ? status : resume(ctx, state, work, path);
}

polya_status checkpoint_open(polya_context *ctx, checkpoint **opened, ledger *state,
                             const plan *work, const char *path)
{
    checkpoint *file = malloc(sizeof *file);
    if (!file)
        return OUT_OF_MEMORY(&ctx->why);
    *file = (checkpoint){.ctx = ctx, .path = path, .lock = -1};

    polya_status status = check_is_ordinary(&ctx->why, path);
    if (status == POLYA_OK)
        status = take_lock(ctx, file);
    if (status == POLYA_OK && is_absent(path))
        status = checkpoint_save(ctx, file, ledger_encode(state, LEDGER_CHECKPOINT));
    else if (status == POLYA_OK)
        status = resume(ctx, state, work, path);

    if (status == POLYA_OK)
        *opened = file;
    else
        checkpoint_close(file);
    return status;
}

polya_status checkpoint_save(polya_context *ctx, const checkpoint *file, json_t *contents)
{
    return ledger_write(ctx, file->path, contents);
}

polya_status checkpoint_save_last(polya_context *ctx, const checkpoint *file, json_t *contents)
{
    return ledger_write_or_rescue(ctx, file->path, contents);
}

void checkpoint_close(checkpoint *file)
{
    if (!file)
        return;
    if (file->lock >= 0) {
        announce_lock(file, false); /* First, since the next run may make the file anew. */
        unlink(file->lock_path);
        close(file->lock);
    }
    free(file->lock_path);
    free(file);
}
