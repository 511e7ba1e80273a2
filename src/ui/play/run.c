/* Starting and steering a run. */
#include "ui/play/run.h"

#include "store/replays.h"
#include "store/scores.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

const char *run_note(const run *game, const char *name)
{
    return snake_replay_note(game->replay, name);
}

bool run_is_over(const run *game)
{
    return snake_game_state(game->game) >= SNAKE_OVER;
}

bool run_is_ranked(const run *game)
{
    return game->kind == RUN_PLAYED && !run_note(game, "autopilot")[0];
}

int32_t run_people(const run *game)
{
    return snake_game_rules(game->game)->players - !!game->pilots[0] - !!game->pilots[1];
}

int32_t run_stage(const run *game)
{
    return levels_builtin_find(run_note(game, "stage"));
}

void run_free(run *game)
{
    for (int32_t i = 0; i < KEYBOARD_PLAYERS; i++)
        snake_pilot_free(game->pilots[i]);
    snake_game_free(game->game);
    snake_replay_free(game->replay);
    if (game->replay && game->shelf_lock >= 0)
        close(game->shelf_lock);
    *game = (run){0};
}

static void consult_pilots(run *game)
{
    for (int32_t i = 0; i < KEYBOARD_PLAYERS; i++)
        game->piloted.turn[i] = game->pilots[i] && snake_game_state(game->game) == SNAKE_PLAYING
                                    ? snake_pilot_choose(game->pilots[i], game->game)
                                    : SNAKE_AHEAD;
}

/* The last step of every way to start. */
static bool seat_players(run *game, problem *why)
{
    const int32_t rival = choice_value_find(CHOICE_RIVAL, snake_text_of(run_note(game, "rival")));
    const bool piloted[KEYBOARD_PLAYERS] = {game->kind == RUN_AUTOPILOT,
                                            snake_game_rules(game->game)->players > 1 &&
                                                rival != UNSET && rival != RIVAL_HUMAN};
    for (int32_t i = 0; i < KEYBOARD_PLAYERS; i++) {
        if (!piloted[i])
            continue;
        game->pilots[i] = snake_pilot_new(game->game, i, i == 0 ? SNAKE_HARD : (snake_skill)rival);
        if (!game->pilots[i]) {
            run_free(game);
            return PROBLEM_MEMORY(why);
        }
    }
    game->best = run_is_ranked(game) ? scores_best(run_note(game, "table")) : -1;
    consult_pilots(game);
    return true;
}

static bool create(run *game, app *ui, const snake_map *map, const snake_rules *rules,
                   snake_mode mode, int32_t rival, problem *why)
{
    uint64_t seed = ui->user.has_seed ? ui->user.seed : app_random(ui);
    ui->user.seed += game->kind == RUN_AUTOPILOT; /* or a screensaver would repeat one game */
    if (mode == SNAKE_DAILY)
        seed = setup_daily_seed(ui->clock.wall_time);
    snake_error error = {.message = "out of memory"};
    game->shelf_lock = -1;
    game->replay = snake_replay_new(map, rules, seed);
    game->game = game->replay ? snake_replay_begin(game->replay, &error) : NULL;
    if (!game->game) {
        run_free(game);
        return PROBLEM(why, NULL, "%s", error.message);
    }
    char table[TABLE_KEY_SIZE];
    char id[SCORE_ID_SIZE];
    setup_table(table, mode, map, rules, rival, ui->clock.wall_time);
    snprintf(id, sizeof id, "%09" PRIx64 "%08" PRIx64, (uint64_t)ui->clock.wall_time & 0xFFFFFFFFF,
             app_random(ui) >> 32);
    snake_replay_set_note(game->replay, "id", id);
    snake_replay_set_note(game->replay, "mode", snake_mode_name(mode));
    snake_replay_set_note(game->replay, "table", table);
    if (rules->players > 1)
        snake_replay_set_note(game->replay, "rival", choice_value_name(CHOICE_RIVAL, rival));
    if (game->kind == RUN_AUTOPILOT)
        snake_replay_set_note(game->replay, "autopilot", "yes");
    return seat_players(game, why);
}

bool run_begin(run *game, app *ui, const level *opened, run_kind kind, problem *why)
{
    choices chosen = ui->user.chosen;
    if (kind == RUN_TRIAL) {
        choices_init(&chosen);
        const bool for_two = snake_map_start(opened->map, 1) != SNAKE_NO_CELL;
        chosen.value[CHOICE_MODE] = for_two ? SNAKE_DUEL : SNAKE_CLASSIC;
        chosen.value[CHOICE_SPEED] = ui->user.chosen.value[CHOICE_SPEED];
    }
    const snake_mode mode = setup_mode(&chosen);
    const snake_rules rules = setup_rules(opened, &chosen, &ui->user.set.defaults);
    int32_t rival = choices_get(&chosen, CHOICE_RIVAL, RIVAL_HUMAN);
    if (kind != RUN_PLAYED && rival == RIVAL_HUMAN)
        rival = kind == RUN_TRIAL ? SNAKE_EASY : SNAKE_HARD;
    *game = (run){.kind = kind};
    if (!create(game, ui, opened->map, &rules, mode, rival, why))
        return false;
    snake_replay_set_note(game->replay, "level", opened->title);
    if (mode == SNAKE_CAMPAIGN && !opened->path[0])
        snake_replay_set_note(game->replay, "stage", opened->name);
    return true;
}

bool run_begin_again(run *game, app *ui, const run *before, problem *why)
{
    const int32_t mode = choice_value_find(CHOICE_MODE, snake_text_of(run_note(before, "mode")));
    const int32_t rival = choice_value_find(CHOICE_RIVAL, snake_text_of(run_note(before, "rival")));
    *game = (run){.kind = before->kind};
    if (!create(game, ui, snake_replay_map(before->replay), snake_game_rules(before->game),
                mode == UNSET ? SNAKE_CLASSIC : (snake_mode)mode,
                rival == UNSET ? RIVAL_HUMAN : rival, why))
        return false;
    snake_replay_set_note(game->replay, "level", run_note(before, "level"));
    snake_replay_set_note(game->replay, "stage", run_note(before, "stage"));
    return true;
}

bool run_continue(run *game, const char *id, problem *why)
{
    char path[PATH_SIZE];
    *game = (run){.kind = RUN_PLAYED};
    if (!replays_unfinished_path(path, snake_text_of(id), why))
        return false;
    /* The file stays until the run ends, so that a crash cannot lose it. */
    game->shelf_lock = file_lock(path, false, 0, why);
    if (game->shelf_lock < 0)
        return false;
    game->replay = replays_load(path, &game->game, why);
    if (!game->replay) {
        close(game->shelf_lock);
        return false;
    }
    snake_game_next_round(game->game);
    return seat_players(game, why);
}

snake_input run_input(const run *game, snake_input turns)
{
    for (int32_t i = 0; i < KEYBOARD_PLAYERS; i++)
        if (game->pilots[i])
            turns.turn[i] = game->piloted.turn[i];
    return turns;
}

void run_step(run *game, snake_input turns, snake_events *events)
{
    const snake_input input = run_input(game, turns);
    /* If the replay is full the game goes on, and the replay holds its beginning. */
    snake_replay_record(game->replay, game->game, &input);
    snake_game_step(game->game, &input, events);
    consult_pilots(game);
}

void run_next_round(run *game)
{
    snake_game_next_round(game->game);
    consult_pilots(game);
}

void run_take_over(run *game)
{
    snake_pilot_free(game->pilots[0]);
    game->pilots[0] = NULL;
    game->kind = RUN_PLAYED;
}
