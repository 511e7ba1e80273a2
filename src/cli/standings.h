/* The results of a tournament. A win is a point and a draw half of one. Bots with equal points are
 * ordered by their wins against each other, and then by their mean score. */
#ifndef CLI_STANDINGS_H
#define CLI_STANDINGS_H

#include "bot/bot.h"

/* By the number of each bot, less one. It begins as all zeros. */
typedef struct {
    int32_t games[MOST_BOTS], draws[MOST_BOTS];
    int32_t wins[MOST_BOTS][MOST_BOTS]; /* by winner and loser */
    int64_t scores[MOST_BOTS];
} standings;

/* Counts a game of two bots that is over or was stopped. If both have failed, both have lost. */
void standings_add(standings *table, const bot_list *pair, const snake_game *game);
/* The standings, best on top, and then who beat whom. */
void standings_print(const standings *table, const bot_list *bots);

#endif
