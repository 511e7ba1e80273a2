/* The best run is the replay of the player's best entry in the table. That may have been pushed out
 * by others, so each profile also has a file for each level, and one for each name's daily game. */
#include "session/saving/save_best_run.h"

#include "base/numbers.h"
#include "store/scores/replays.h"

#include <string.h>

enum { MOST_BYTES = 256 << 10, MOVES_A_CHARACTER = 20 };

static bool is_daily(const game_plan *plan)
{
    return plan->mode->seed == SEED_FROM_DAY;
}

static bool find_file(char path[PATH_SIZE], const game_plan *plan, const profile *who,
                      const char *player, problem *why)
{
    char key[FILE_KEY_SIZE];
    char map_path[PATH_SIZE];
    if (is_daily(plan))
        file_key(key, "daily", player);
    else if (file_join(map_path, plan->in_pack.pack_path, plan->in_pack.name, why))
        file_key(key, plan->in_pack.name, map_path);
    else
        return false;
    return xdg_path(path, why, XDG_DATA, "%sghosts/%s" REPLAY_EXTENSION, who->folder, key);
}

static bool is_same_game(const snake_replay *run, const game_plan *plan)
{
    const uint64_t board = score_board(&(score){.table = snake_text_of(plan->table)});
    if (!run || snake_replay_seed(run) != plan->seed ||
        snake_map_id(snake_replay_map(run)) != board)
        return false;
    snake_game *game = snake_replay_begin(run, NULL);
    snake_rules rules = game ? *snake_game_rules(game) : (snake_rules){0};
    snake_game_free(game);
    rules.speed = plan->rules.speed;
    return memcmp(&rules, &plan->rules, sizeof rules) == 0;
}

static snake_replay *load_from_table(const game_plan *plan, const char *player)
{
    const score wanted = {.table = snake_text_of(plan->table), .player = snake_text_of(player)};
    scores table;
    problem ignored;
    scores_load(&table, plan->table, &ignored);
    const score *best = scores_find_player(&table, &wanted);
    snake_replay *run = best ? replays_load_entry(best, NULL, &ignored) : NULL;
    scores_free(&table);
    return run;
}

snake_replay *best_run_load(const game_plan *plan, const profile *who, const char *player)
{
    char path[PATH_SIZE];
    problem ignored;
    if (!is_daily(plan) && !plan->in_pack.name[0])
        return NULL;
    snake_replay *run = load_from_table(plan, player);
    if (!run && who && find_file(path, plan, who, player, &ignored))
        run = replays_load(path, NULL, &ignored);
    if (is_same_game(run, plan))
        return run;
    snake_replay_free(run);
    return NULL;
}

static bool takes_place_of(const snake_replay *run, const snake_replay *old, const game_plan *plan)
{
    if (!is_same_game(old, plan)) /* but yesterday's game can be finished after today's */
        return !old || !is_daily(plan) || snake_replay_seed(old) <= plan->seed;
    if (strcmp(snake_replay_note(old, "id"), plan->id) == 0)
        return true;
    if (is_daily(plan))
        return best_run_outline(run).points > best_run_outline(old).points;
    return snake_replay_moves(run) < snake_replay_moves(old);
}

bool best_run_save(const game_plan *plan, const profile *who, const char *player,
                   const snake_replay *run, snake_text text, problem *why)
{
    char path[PATH_SIZE];
    if (!find_file(path, plan, who, player, why))
        return false;
    snake_replay *old = replays_load(path, NULL, why);
    const bool is_best = text.size <= MOST_BYTES && takes_place_of(run, old, plan);
    snake_replay_free(old);
    return !is_best || file_store(path, text, why);
}

/* Plays the next `moves` moves, and returns the character for them. */
static char play_stretch(const snake_replay *run, snake_game *game, int64_t moves)
{
    int64_t meals = 0;
    bool poisoned = false;
    snake_events events;
    for (int64_t i = 0; i < moves && snake_replay_advance(run, game, &events); i++) {
        meals += events.player[0].ate ? 1 : 0;
        poisoned = poisoned || events.player[0].poisoned;
    }
    if (poisoned)
        return '%';
    if (meals == 0)
        return '-';
    return meals * MOVES_A_CHARACTER > moves ? 'O' : 'o';
}

run_outline best_run_outline(const snake_replay *run)
{
    static const char heads[] = {[SNAKE_PLAYING] = '>', [SNAKE_OVER] = 'X', [SNAKE_WON] = '!'};
    run_outline outline = {0};
    snake_game *game = run ? snake_replay_begin(run, NULL) : NULL;
    if (!game)
        return outline;
    /* A longer run makes a longer snake, until it has to be squeezed. */
    outline.moves = snake_replay_moves(run);
    const int64_t stretch = max_of(MOVES_A_CHARACTER, outline.moves / (RUN_PICTURE_SIZE - 2) + 1);
    char *next = outline.picture;
    for (int64_t done = 0; done < outline.moves; done += stretch)
        *next++ = play_stretch(run, game, stretch);
    *next = heads[snake_game_state(game)];
    outline.points = snake_game_player(game, 0)->score;
    snake_game_free(game);
    return outline;
}
