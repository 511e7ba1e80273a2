/* usage: bench-levels [FOLDER]
 * For each level of a pack, or of the campaign: how often the modelled player fails it, and the
 * moves of the autopilot and of that player's best try. */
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
    printf("%-12s%-8s%6s%6s%11s%10s%10s\n", "level", "twist", "goal", "par", "autopilot",
           "best try", "fails, %");
    for (int32_t i = 0; i < levels.pack.count; i++) {
        const pack_level *listed = &levels.pack.levels[i];
        if (listed->broken)
            continue;
        snake_game *game = learner_game(&levels, i);
        const learner_record record = learner_try(game, GAMES);
        printf("%-12s%-8s%6d%6d%11d%10d%10.1f\n", listed->name,
               snake_twist_name((snake_twist)snake_game_rules(game)->twist), (int)listed->goal,
               (int)listed->par, (int)autopilot_moves(game), (int)record.fewest_moves,
               100.0 * record.failures / GAMES);
        snake_game_free(game);
    }
    campaign_close(&levels);
    return EXIT_SUCCESS;
}
