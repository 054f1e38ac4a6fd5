/* Turning a search's conclusion into a step: its premises, its links and its messages. */
#ifndef SD_LOGIC_FORCING_NARRATION_H
#define SD_LOGIC_FORCING_NARRATION_H

#include "forcing_search.h"

/* Notes all but the placement or elimination. The conclusion must be of the search's last step. */
void sd_narrate(sd_finder *finder, sd_forcing_search *search, const sd_conclusion *conclusion);

#endif
