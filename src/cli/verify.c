/* --verify */
#include "cli/commands.h"

#include "base/printable.h"
#include "cli/output.h"
#include "store/scores/replays.h"

#include <inttypes.h>

static void add_fact(char *facts, size_t size, const char *label, const char *value)
{
    if (value[0])
        text_append(facts, size, ", %s %s", label, value);
}

static bool verify(const char *path, const choices *chosen, problem *why)
{
    static const char *const notes[] = {"player", "level", "mode"};
    char facts[1024] = "";
    char date[REPLAY_DATE_SIZE];
    snake_game *game = NULL;
    snake_replay *replay = replays_load(path, &game, why);
    (void)chosen;
    if (!replay)
        return false;
    for (int32_t i = 0; i < COUNT(notes); i++)
        add_fact(facts, sizeof facts, notes[i], snake_replay_note(replay, notes[i]));
    replays_date(replay, date);
    add_fact(facts, sizeof facts, "date", date);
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
