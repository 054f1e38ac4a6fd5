/* The Lua module, as one translation unit. Add each new file to the list below.
 *
 *     support/   Lua's stack, errors, userdata, arguments and the loop that runs jobs
 *     types/     one file for each userdata type, such as Grid
 *     calls/     the module's functions; exports.c builds the table that `require` returns
 *
 * A file uses only those that come before it in the list.
 *
 * A function named check_* raises on misuse. One that takes an sd_error reports as the core does,
 * and its caller ends with sdlua_fail. Stack indexes are absolute. */

/* The clock is first because it must ask for POSIX before any system header is read. */
#include "support/clock.c"
#include "support/stack.c"
#include "support/tables.c"
#include "support/errors.c"
#include "support/state.c"
#include "support/passed_on.c"
#include "support/objects.c"
#include "support/arguments.c"
#include "support/lists.c"
#include "support/options.c"
#include "support/rules.c"
#include "support/convert.c"
#include "support/jobs.c"
#include "support/host_files.c"

#include "types/regions.c"
#include "types/rule.c"
#include "types/grid.c"
#include "types/hint.c"
#include "types/messages.c"
#include "types/step.c"
#include "types/result.c"
#include "types/trace.c"
#include "types/game.c"
#include "types/job.c"

#include "calls/own_techniques.c"
#include "calls/own_search.c"
#include "calls/generate.c"
#include "calls/solving.c"
#include "calls/solve_many.c"
#include "calls/one_by_one.c"
#include "calls/teach.c"
#include "calls/equivalents.c"
#include "calls/read.c"
#include "calls/write.c"
#include "calls/exports.c"
