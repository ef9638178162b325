#include "cover/long_search.h"

#include "base/text.h"

#include <math.h>

static const double HOUR_SECONDS = 3600;
static const double PATIENT_SECONDS = 15;

/* More than any device visits, so a time that follows from it is a lower bound. */
static const double MOST_NODES_A_SECOND = 1e12;

bool long_search_warn(const polya_context *ctx, const long_search *search)
{
    const tree_size size = search->size;
    const double each = search->seconds / search->found;
    const double whole =
        size.solutions > 0 ? size.solutions * each : size.nodes / MOST_NODES_A_SECOND;
    const double seconds = fmin(whole, search->limit * each);
    if (seconds <= HOUR_SECONDS)
        return false;
    context_notify(ctx, POLYA_NOTICE_WARNING,
                   "this will take over an hour: roughly %s%s, since %s has some %.0e %s%s",
                   phrase_for_seconds(seconds).text, size.solutions > 0 ? "" : " or more",
                   search->subject, size.solutions > 0 ? size.solutions : size.nodes,
                   size.solutions > 0 ? "solutions" : "branches", search->advice);
    return true;
}

bool long_search_warn_unsized(const polya_context *ctx, double seconds, double seconds_left,
                              const char *advice)
{
    if (seconds < PATIENT_SECONDS || (seconds_left >= 0 && seconds_left <= HOUR_SECONDS))
        return false;
    context_notify(ctx, POLYA_NOTICE_WARNING,
                   "the search has taken %s so far, and there is no telling when it ends%s",
                   phrase_for_seconds(seconds).text, advice);
    return true;
}
