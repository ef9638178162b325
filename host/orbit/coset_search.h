/* Splits a group into few cosets, each standing for all its conjugates. */
#ifndef POLYA_ORBIT_COSET_SEARCH_H
#define POLYA_ORBIT_COSET_SEARCH_H

#include "orbit/accounts.h"
#include "orbit/coset_list.h"

/* Takes over `whole`. Its cycle index is then that of `account`, once the device has visited the
 * cosets that this adds to `list`. */
polya_status coset_search(polya_context *ctx, accounts *book, coset_list *list, chain *whole,
                          uint32_t account);

#endif
