/* Every command and screen on the largest inputs, through the real program. */
#include "core/rng.h"
#include "support/pty.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = SNAKE_MAX_SIDE, ROW = SIDE + 1, LEVELS = 1000, TABLES = 10000, ROUNDS = 5 };

/* A maze with loops: each pillar grows a wall in a random direction. */
static void put_maze(const char *path)
{
    static const int32_t offsets[] = {-ROW, 1, ROW, -1};
    char *text = box_text(SIDE, SIDE);
    rng dice = {1};
    for (int32_t y = 2; y < SIDE - 2; y += 2)
        for (int32_t x = 2; x < SIDE - 2; x += 2)
            text[y * ROW + x] = text[y * ROW + x + offsets[rng_below(&dice, 4)]] = '#';
    put_file(path, text);
    free(text);
}

static void put_replay(const char *path, int32_t moves)
{
    snake_map *map = snake_map_new(32, 32);
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    rules.food = 0;
    snake_replay *replay = snake_replay_new(map, &rules, 1);
    snake_game *game = snake_replay_begin(replay, NULL);
    rng dice = {2};
    for (int32_t move = 0; move < moves; move++) {
        const snake_input input = {{(snake_dir)rng_below(&dice, 5), SNAKE_AHEAD}};
        snake_events events;
        snake_replay_record(replay, game, &input);
        snake_game_step(game, &input, &events);
    }
    size_t size = 0;
    char *text = snake_replay_format(replay, &size);
    put_file(path, text);
    free(text);
    snake_game_free(game);
    snake_replay_free(replay);
    snake_map_free(map);
}

static void put_scores(const char *path)
{
    put_file(path, "snake-scores = 1\n");
    FILE *file = fopen(path, "a");
    for (int i = 0; file && i < 10 * TABLES; i++)
        fprintf(file,
                "classic %016x speed=8\tLevel %d\t%d\t20\t2027-01-02 03:04:05\t%017x\tplayer%d\n",
                (unsigned)i / 10, i / 10, 1000 - i % 10, (unsigned)i, i % 77);
    if (file)
        fclose(file);
}

typedef struct {
    const char *name;
    const char *data; /* the XDG_DATA_HOME to use */
    const char *arguments;
    const char *ready; /* NULL for a command that needs no terminal */
    const char *first_keys, *first_shows;
    const char *keys, *shows; /* what is timed, if not the start */
} trial;

static const trial trials[] = {
    {"--check-map, 1024x1024 maze", "none", "--check-map maze", NULL, NULL, NULL, NULL, NULL},
    {"--list-maps, 1,000 levels", "many", "--list-maps", NULL, NULL, NULL, NULL, NULL},
    {"--scores, 10,000 tables", "many", "--scores", NULL, NULL, NULL, NULL, NULL},
    {"--scores -m, 10,000 tables", "many", "--scores -m box", NULL, NULL, NULL, NULL, NULL},
    {"--simulate 1, most rocks and food", "none",
     "--simulate 1 -m field --rocks 100000 --food 1000", NULL, NULL, NULL, NULL, NULL},
    {"--verify, a million moves", "none", "--verify million", NULL, NULL, NULL, NULL, NULL},
    {"--verify, ten million moves", "none", "--verify longest", NULL, NULL, NULL, NULL, NULL},
    {"start, menu", "many", "", "Play", NULL, NULL, NULL, NULL},
    {"start, 1024x1024 maze", "none", "-m maze", "Score", NULL, NULL, NULL, NULL},
    {"start, maze, duel, 1,000 rocks", "none", "-m maze --mode duel --rival hard --rocks 1000",
     "Score", NULL, NULL, NULL, NULL},
    {"start, pack of 1,000 levels", "none", "-m many-data/snake/maps", "Score", NULL, NULL, NULL,
     NULL},
    {"start, arena", "none", "--mode arena", "Score", NULL, NULL, NULL, NULL},
    {"start, arena in the maze", "none", "--room big -m maze", "Score", NULL, NULL, NULL, NULL},
    {"start, maze, blocks", "none", "-m maze --theme blocks", "Score", NULL, NULL, NULL, NULL},
    {"start, maze, rubble", "none", "-m maze --twist rubble", "Score", NULL, NULL, NULL, NULL},
    {"start, 10,000 tables", "many", "-m box", "Score", NULL, NULL, NULL, NULL},
    {"pause, maze", "none", "-m maze -s 1", "Score", UP LEFT, "steer", "p", "Paused"},
    {"game over, maze", "none", "-m maze -s 60 --food 1000", "Score", NULL, NULL, UP LEFT,
     "Game over"},
    {"game over, 10,000 tables", "many", "-m hall", "Score", NULL, NULL, RIGHT, "You win"},
    {"picker, 1,000 levels", "many", "", "Play", NULL, NULL, "l\t", "level-9"},
    {"picker, maze", "maze", "", "Play", "l\t", "torus", "\033[H", "1024x1024"},
    {"score screen, 10,000 tables", "many", "", "Play", NULL, NULL, "\033[Fk\r", "Scores: "},
    {"editor, open maze", "none", "--edit maze", "1024x1024", NULL, NULL, NULL, NULL},
    {"editor, draw in maze", "none", "--edit maze", "1024x1024", NULL, NULL, " ", "unsaved"},
    {"editor, mirror maze", "none", "--edit maze", "1024x1024", NULL, NULL, "c", "unsaved"},
    {"editor, save maze", "none", "--edit maze", "1024x1024", NULL, NULL, "v", "Saved"},
    {"replay, seek to move 10,000,000", "none", "--replay longest", "/10000000", NULL, NULL,
     "\033[F", "10000000/"},
    {"replay, a move back from there", "none", "--replay longest", "/10000000", "\033[F",
     "10000000/", ",", "9999999/"},
};

static nanos time_trial(const trial *what)
{
    nanos began = clock_now();
    if (!what->ready)
        return run_snake("%s", what->arguments)->status == 0 ? clock_now() - began : NEVER;
    pty term = {.width = 300, .height = 100};
    const char *const steps[][2] = {
        {"", what->ready}, {what->first_keys, what->first_shows}, {what->keys, what->shows}};
    bool ok = true;
    pty_start(&term, formatted("snake %s", what->arguments));
    began = term.started_at;
    for (int32_t i = 0; i < COUNT(steps) && ok; i++) {
        if (!steps[i][0])
            continue;
        pty_run_for(&term, i ? 100 * MILLISECOND : 0);
        began = i ? clock_now() : began;
        const size_t from = term.output_size;
        pty_send(&term, steps[i][0]);
        /* Reading a screen of this size takes longer than most trials, so only when all is quiet.
         */
        pty_wait_until(&term, term.output_size > from &&
                                  !pty_pump(&term, clock_now() + 5 * MILLISECOND) &&
                                  pty_shows(&term, steps[i][1]));
        ok = pty_shows(&term, steps[i][1]);
    }
    const nanos taken = ok ? term.shown_at - began : NEVER;
    pty_free(&term);
    return taken;
}

int main(void)
{
    home_enter();
    put_maze("maze");
    put_box("field", "", SIDE, SIDE, SIDE / 2, SIDE / 2);
    put_maze("maze-data/snake/maps/maze.txt");
    put_replay("million", 1000000);
    put_replay("longest", SNAKE_MAX_REPLAY_MOVES);
    put_scores("many-data/snake/scores");
    put_file("hall", "speed = 60\n#..>.#\n");
    for (int i = 0; i < LEVELS; i++)
        put_box(formatted("many-data/snake/maps/level-%d.txt", i), "", 20 + i % 60, 10 + i % 30, 5,
                5);
    printf("\nMilliseconds on a 300x100 terminal, the best of %d\n", ROUNDS);
    int status = EXIT_SUCCESS;
    for (const trial *what = trials; what < trials + COUNT(trials); what++) {
        nanos best = NEVER;
        setenv("XDG_DATA_HOME", formatted("%s/%s-data", getenv("HOME"), what->data), 1);
        for (int32_t round = 0; round < ROUNDS; round++) {
            const nanos taken = time_trial(what);
            best = taken < best ? taken : best;
        }
        printf("%-34s %7.1f\n", what->name, best == NEVER ? -1 : (double)best / MILLISECOND);
        status = best == NEVER ? EXIT_FAILURE : status;
    }
    home_leave();
    return status;
}
