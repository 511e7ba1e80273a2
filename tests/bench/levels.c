/* usage: bench-levels [FOLDER]
 * For each level of a pack, or of the campaign: how often the simulated person fails it, and the
 * autopilot's moves. */
#include "support/learner.h"

#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 1000 };

int main(int argc, char **argv)
{
    campaign tour = {0};
    problem why;
    if (!campaign_open(&tour, argc > 1 ? argv[1] : "", LEVELS_ANYWHERE, NULL, &why)) {
        fprintf(stderr, "%s\n", why.text);
        return EXIT_FAILURE;
    }
    printf("%-12s%6s%6s%10s\n", "level", "goal", "par", "fails, %");
    for (int32_t i = 0; i < tour.pack.count; i++)
        if (!tour.pack.levels[i].broken)
            printf("%-12s%6d%6d%10.1f\n", tour.pack.levels[i].name, (int)tour.pack.levels[i].goal,
                   (int)learner_par(&tour, i), 100.0 * learner_failures(&tour, i, GAMES) / GAMES);
    campaign_close(&tour);
    return EXIT_SUCCESS;
}
