/* --verify */
#include "cli/commands.h"

#include "base/printable.h"
#include "cli/output.h"
#include "session/outcome.h"
#include "store/scores/replays.h"

#include <inttypes.h>

static void add_fact(char *facts, size_t size, const char *label, const char *value)
{
    if (value[0])
        text_append(facts, size, ", %s %s", label, value);
}

/* With several snakes, every player's row in a score table can be checked by these. They come
 * before the notes, so that no name can pass for them. */
static void add_scores(char *facts, size_t size, const snake_game *game)
{
    const int32_t players = snake_game_rules(game)->players;
    if (players == 1)
        return;
    text_append(facts, size, ", scores");
    for (int32_t i = 0; i < players; i++)
        text_append(facts, size, " %" PRId64, snake_game_player(game, i)->score);
}

/* Who had each snake in a room, or among bots. */
static void add_names(char *facts, size_t size, const snake_replay *replay)
{
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++) {
        char label[16];
        snprintf(label, sizeof label, "snake %d", i + 1);
        add_fact(facts, size, label, replays_name(replay, i));
    }
}

static void add_outcome(char *facts, size_t size, const snake_replay *replay,
                        const snake_game *game)
{
    const lineup who = lineup_of_replay(replay, game);
    const game_outcome told = outcome_describe(game, &who);
    text_append(facts, size, ", result: ");
    if (snake_game_rules(game)->players > 1 || snake_game_winner(game) == 0)
        text_append(facts, size, "%s; ", told.winner);
    text_append(facts, size, "%s at move %" PRId64, told.cause, snake_game_moves(game));
}

static bool verify(const char *path, const choices *chosen, problem *why)
{
    static const char *const notes[] = {"player", "rival", "level", "mode"};
    char facts[6144] = "";
    char date[REPLAY_DATE_SIZE];
    snake_game *game = NULL;
    snake_replay *replay = replays_load(path, &game, why);
    (void)chosen;
    if (!replay)
        return false;
    add_scores(facts, sizeof facts, game);
    for (int32_t i = 0; i < COUNT(notes); i++)
        add_fact(facts, sizeof facts, notes[i], snake_replay_note(replay, notes[i]));
    replays_date(replay, date);
    add_fact(facts, sizeof facts, "date", date);
    add_names(facts, sizeof facts, replay);
    add_outcome(facts, sizeof facts, replay, game);
    /* Scripts match "N moves", so that stays as it is even for one move. */
    output_line(stdout, "%s: ok, score %" PRId64 ", %" PRId64 " moves%s", path,
                snake_game_player(game, replays_seat(replay, game))->score, snake_game_moves(game),
                facts);
    snake_game_free(game);
    snake_replay_free(replay);
    return true;
}

int command_verify(const options *given)
{
    return for_each_file(given, verify);
}
