/* Losing no work when a file cannot be written, or when the program must end at once.
 * A call that waits for a kernel's build, a pipe or one huge multiplication cannot be canceled. A
 * program that will not wait for it cancels, lets the checkpoint be saved, removes the temporary
 * files, and exits. */
#ifndef POLYA_STOP_H
#define POLYA_STOP_H

#include <polya/context.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Whether a run has finished tasks that its checkpoint may lack. After polya_context_cancel() it
 * saves them without waiting for its devices. Safe in a signal handler and from any thread. */
POLYA_API bool polya_context_has_unsaved_work(const polya_context *ctx);

/* Called as a file that should not outlast the program comes to exist, and again when it is gone:
 * an output under its temporary name, or the lock of a checkpoint. */
typedef void polya_temporary_file_callback(void *user, const char *path, bool exists);
POLYA_API void polya_context_on_temporary_file(polya_context *ctx,
                                               polya_temporary_file_callback *callback, void *user);

/* Called with what `path` should have held, as one line of JSON, if a finished part or the last
 * checkpoint of a stopped run cannot be written. Saved as a file, it merges or resumes. */
typedef void polya_rescue_callback(void *user, const char *path, bool is_part, const char *json);
POLYA_API void polya_context_on_rescue(polya_context *ctx, polya_rescue_callback *callback,
                                       void *user);

#ifdef __cplusplus
}
#endif

#endif
