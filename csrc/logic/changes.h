/* What has changed since a technique last searched the whole board in vain.
 *
 * A hard puzzle goes on one elimination at a time, and every simpler technique is tried before
 * each. A pattern whose cells are all as they were would have been found then, so it can be passed
 * over now. */
#ifndef SD_LOGIC_CHANGES_H
#define SD_LOGIC_CHANGES_H

#include "finder.h"

/* For a method's `prepare`. It sets the finder's `changed` to the cells whose candidates differ
 * from then. At first, or if some candidate has come back, that is every cell. Returns false for
 * want of memory. */
bool sd_list_changed_cells(sd_finder *finder);

/* The same, and it sets `near_changes` too: to the changed cells, and the peers of those that have
 * from two to `most` candidates. */
bool sd_list_cells_near_changes(sd_finder *finder, int most);

/* For subsets and fish. The same, and it sets `suspects` too: to the values that each unit has lost
 * a place for. It leaves pairs alone, since they are found faster than this. */
bool sd_list_suspects(sd_finder *finder);

/* The finder calls this when such a method has found nothing anywhere. */
void sd_remember_vain_search(sd_finder *finder);

#endif
