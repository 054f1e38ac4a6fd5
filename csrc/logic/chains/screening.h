/* Screening finds the candidates that some chain shows to be false, without finding the chains.
 * They are few, so the search for the shortest chain need start from those alone. */
#ifndef SD_LOGIC_CHAINS_SCREENING_H
#define SD_LOGIC_CHAINS_SCREENING_H

#include "link_graph.h"

/* Screens a little more of a whole graph. Returns true once its `refutable` is set. */
bool sd_screen_further(sd_finder *finder, sd_link_graph *graph);

#endif
