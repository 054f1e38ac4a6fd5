/* Every technique, in the position that the Python tests keep for it. Run from the project's root.
 */
#include "testing.h"

#include <stdio.h>

/* The first two steps, since the first is found by a search of its own. */
bool use_technique(session *self)
{
    char id[64];
    const char *position = strchr(self->subject, ' ');
    snprintf(id, sizeof id, "%.*s", (int)(position - self->subject), self->subject);
    sd_technique_set only = {{0}};
    REQUIRE(sd_technique_set_switch(&only, TEXT(id), true, &self->error));
    const sd_grid *grid =
        sd_grid_parse(self->context, TEXT(position + 1), NULL, NULL, &self->error);
    sd_job *job = grid ? sd_steps(grid, only, &self->error) : NULL;
    sd_progress progress = advance(self, job);
    REQUIRE(progress != SD_DONE);
    for (int i = 0; i < 2 && progress == SD_YIELDED; i++) {
        sd_string text = sd_step_text(sd_job_outcome(job)->step);
        for (size_t at = 0; at < text.length; at++)
            digest_number(self, (uint8_t)text.chars[at]);
        progress = i == 0 ? advance(self, job) : progress;
    }
    sd_release(job);
    sd_release(grid);
    return progress != SD_FAILED;
}

void for_each_technique(void (*visit)(const char *line, void *user), void *user)
{
    FILE *file = fopen("tests/data/technique_positions.txt", "r");
    REQUIRE(file);
    size_t count = 0;
    for (char line[4096]; fgets(line, sizeof line, file); count++) {
        line[strcspn(line, "\n")] = '\0';
        visit(line, user);
    }
    fclose(file);
    REQUIRE(sd_technique_at(count) && !sd_technique_at(count + 1)); /* all but guessing */
}
