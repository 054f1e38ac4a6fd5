/* Whether a small chain would do the job of a large pattern. A reader follows a chain of five cells
 * more easily than two sets of eleven, even though the chain has the higher rating. */
#ifndef SD_LOGIC_CHAINS_RIVAL_CHAINS_H
#define SD_LOGIC_CHAINS_RIVAL_CHAINS_H

#include "../finder.h"

/* The step in hand must have only its eliminations so far. If one chain of fewer cells makes them
 * all, this drops the step and returns true. The chains are those without groups or sets, and count
 * only if they are switched on. */
bool sd_give_way_to_chain(sd_finder *finder, int cell_count);

#endif
