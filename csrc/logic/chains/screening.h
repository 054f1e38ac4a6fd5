/* Screening finds the candidates that some chain shows to be false, without finding the chains.
 * They are few, so the search for the shortest chain need start from those alone. It tells
 * in the same way which constraints can give a cell or unit forcing chain. */
#ifndef SD_LOGIC_CHAINS_SCREENING_H
#define SD_LOGIC_CHAINS_SCREENING_H

#include "link_graph.h"

/* As sd_link_graph_prepare, but it also sets the graph's `refutable` and `forcing`. */
int sd_screened_graph_prepare(sd_finder *finder, sd_link_tier tier);

#endif
