/* usage: bench-levels [FOLDER]
 * For each level of a pack, or of the campaign: how often the simulated person fails it, and the
 * autopilot's moves. */
#include "support/learner.h"

#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 1000 };

int main(int argc, char **argv)
{
    campaign levels = {0};
    problem why;
    if (!campaign_open(&levels, argc > 1 ? argv[1] : "", LEVELS_ANYWHERE, NULL, &why)) {
        fprintf(stderr, "%s\n", why.text);
        return EXIT_FAILURE;
    }
    printf("%-12s%6s%6s%10s\n", "level", "goal", "par", "fails, %");
    for (int32_t i = 0; i < levels.pack.count; i++)
        if (!levels.pack.levels[i].broken)
            printf("%-12s%6d%6d%10.1f\n", levels.pack.levels[i].name,
                   (int)levels.pack.levels[i].goal, (int)learner_par(&levels, i),
                   100.0 * learner_failures(&levels, i, GAMES) / GAMES);
    campaign_close(&levels);
    return EXIT_SUCCESS;
}
