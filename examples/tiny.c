/* Snake in one file: the design of the real game, with everything else left out.
 *
 *     cc -o tiny tiny.c $(pkg-config --cflags --libs snakecore ncurses)
 *     ./tiny -m map.txt
 *
 * The rules are in libsnakecore, which knows nothing of screens, keys, clocks or files. This file
 * supplies those four, and data flows through it one way:
 *
 *     key -> queue of turns -> snake_game_step() -> tiles -> curses
 *
 * Read it from the top. docs/architecture.md says where to go next, and has exercises. */
#include <snakecore.h>

#include <curses.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { SECOND = 1000000, LONGEST_SLEEP = SECOND / 100 }; /* in microseconds */
enum { PATH_SIZE = 4096, MOST_TURNS = 2, EXIT_USAGE = 2 };

/* Says what is wrong and where, as a compiler would. A file's name may hold anything, so its
 * control characters are kept from the terminal. */
static _Noreturn void fail(const char *path, int32_t line, int32_t column, const char *message)
{
    char name[PATH_SIZE];
    snake_text_copy(snake_text_of(path), name, sizeof name);
    fprintf(stderr, "%s:", name);
    if (line > 0)
        fprintf(stderr, "%d:", (int)line);
    if (column > 0)
        fprintf(stderr, "%d:", (int)column);
    fprintf(stderr, " %s\n", message);
    exit(EXIT_FAILURE);
}

/* ---- The game: a map, rules and a seed ---- */

static snake_map *read_map(const char *path)
{
    static char text[SNAKE_MAX_MAP_BYTES + 1]; /* the extra byte shows that a file is too long */
    FILE *file = fopen(path, "rb");
    const size_t size = file ? fread(text, 1, sizeof text, file) : 0;
    if (!file || ferror(file))
        fail(path, 0, 0, strerror(errno));
    fclose(file);
    snake_error error;
    snake_map *map = snake_map_parse(text, size, &error);
    if (!map)
        fail(path, error.line, error.column, error.message);
    return map;
}

/* A cell is one number: the cells count from the top left, row by row. */
static snake_map *walled_map(int32_t width, int32_t height)
{
    snake_map *map = snake_map_new(width, height);
    if (!map)
        fail("tiny", 0, 0, "out of memory");
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            if (x == 0 || y == 0 || x == width - 1 || y == height - 1)
                snake_map_set_mark(map, y * width + x, SNAKE_MARK_WALL);
    return map;
}

/* `path` is NULL for the usual board. */
static snake_game *new_game(const char *path)
{
    snake_map *map = path ? read_map(path) : walled_map(30, 20);
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    snake_rules_apply_map(&rules, map); /* a map may have a line such as "speed = 12" */
    snake_error error;
    snake_game *game = snake_game_new(map, &rules, (uint64_t)time(NULL), &error);
    if (!game)
        fail(path ? path : "tiny", error.line, error.column, error.message);
    snake_map_free(map);
    return game;
}

/* ---- The best score ---- */

/* A user's data belongs in $XDG_DATA_HOME, or else in ~/.local/share. */
static void find_best_file(char path[PATH_SIZE])
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data && data[0] == '/')
        snprintf(path, PATH_SIZE, "%s/snake/tiny-best", data);
    else
        snprintf(path, PATH_SIZE, "%s/.local/share/snake/tiny-best", home ? home : ".");
}

static int64_t load_best(const char *path)
{
    char line[32] = "";
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    const int64_t best = fgets(line, sizeof line, file) ? strtoll(line, NULL, 10) : 0;
    fclose(file);
    return best;
}

/* It writes a new file and renames that, so a full disk cannot destroy the old score. */
static bool save_best(const char *path, int64_t score)
{
    if (score <= load_best(path)) /* a game in another window may have done better */
        return true;
    char fresh[PATH_SIZE + 32];
    snprintf(fresh, sizeof fresh, "%s.%ld", path, (long)getpid());
    for (char *slash = strchr(fresh + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(fresh, 0700); /* each folder on the way; most are there already */
        *slash = '/';
    }
    FILE *file = fopen(fresh, "w");
    if (!file)
        return false;
    fprintf(file, "%lld\n", (long long)score);
    return fclose(file) == 0 && rename(fresh, path) == 0;
}

/* ---- Keys ---- */

/* A U-turn is two keys, often within one move. If the second replaced the first, it would point
 * back into the snake's neck. So turns wait in a queue, and each move takes one. */
typedef struct {
    snake_dir turns[MOST_TURNS];
    int32_t count;
} turn_queue;

/* False for a key that is no arrow. */
static bool add_turn(turn_queue *queue, snake_dir heading, int key)
{
    static const int arrows[] = {KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT}; /* as in snake_dir */
    const snake_dir last = queue->count > 0 ? queue->turns[queue->count - 1] : heading;
    for (snake_dir turn = SNAKE_UP; turn <= SNAKE_LEFT; turn++) {
        if (key != arrows[turn])
            continue;
        if (turn != last && turn != snake_dir_reverse(last) && queue->count < MOST_TURNS)
            queue->turns[queue->count++] = turn;
        return true;
    }
    return false;
}

static snake_dir take_turn(turn_queue *queue)
{
    if (queue->count == 0)
        return SNAKE_AHEAD;
    const snake_dir first = queue->turns[0];
    queue->count--;
    memmove(queue->turns, queue->turns + 1, (size_t)queue->count * sizeof first);
    return first;
}

/* ---- The screen ---- */

static char character_of(const snake_game *game, snake_cell cell)
{
    static const char heads[] = {'^', '>', 'v', '<'};
    static const char tiles[] = {
        [SNAKE_TILE_FLOOR] = ' ', [SNAKE_TILE_FOOD] = '*', [SNAKE_TILE_BONUS] = '$',
        [SNAKE_TILE_WALL] = '#',  [SNAKE_TILE_ROCK] = '#', [SNAKE_TILE_POISON] = '%',
        [SNAKE_TILE_BODY] = 'o'};
    const snake_player *snake = snake_game_player(game, 0);
    const snake_tile tile = snake_game_tile(game, cell);
    if (cell == snake->head)
        return heads[snake->heading];
    if (tile == SNAKE_TILE_PORTAL)
        return snake_game_portal(game, cell);
    return tiles[tile];
}

/* A cell is two columns wide, which makes it about square. One row is for the score. */
static bool fits(const snake_game *game)
{
    return 2 * snake_game_width(game) <= COLS && snake_game_height(game) + 1 <= LINES;
}

static const char *message_for(const snake_game *game)
{
    if (snake_game_state(game) == SNAKE_OVER)
        return "Game over; q quits";
    if (snake_game_state(game) == SNAKE_WON)
        return "You win; q quits";
    return fits(game) ? "Arrows steer; q quits" : "Make the window larger";
}

/* It draws everything afresh. Curses compares that with the screen, and sends what differs. */
static void draw(const snake_game *game, int64_t best)
{
    const int32_t width = snake_game_width(game);
    erase();
    mvprintw(0, 0, "Score %lld  Best %lld  %s", (long long)snake_game_player(game, 0)->score,
             (long long)best, message_for(game));
    for (snake_cell cell = 0; fits(game) && cell < width * snake_game_height(game); cell++) {
        const char shown = character_of(game, cell);
        mvprintw(1 + cell / width, 2 * (cell % width), "%c%c", shown, shown == '#' ? '#' : ' ');
    }
    refresh();
}

/* ---- The loop ---- */

/* A signal handler may do almost nothing, so this one leaves a note for the loop. */
static volatile sig_atomic_t ending_signal;

static void note_signal(int number)
{
    ending_signal = number;
}

/* This clock never jumps, as the time of day can. */
static int64_t microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static void play(snake_game *game, const char *best_file)
{
    const snake_player *snake = snake_game_player(game, 0); /* each step keeps it up to date */
    int64_t best = load_best(best_file);
    turn_queue queue = {0};
    bool has_started = false;
    int64_t next_move_at = 0;
    /* A terminal that has hung up looks like one on which no key is pressed, except to isatty(). */
    while (!ending_signal && isatty(STDIN_FILENO)) {
        for (int key = getch(); key != ERR; key = getch()) {
            if (key == 'q')
                return;
            if (add_turn(&queue, snake->heading, key))
                has_started = true;
        }
        if (has_started && fits(game) && microseconds() >= next_move_at) {
            const snake_input input = {.turn = {take_turn(&queue)}};
            snake_game_step(game, &input, NULL); /* it does nothing once the game is over */
            next_move_at = microseconds() + SECOND / snake_game_speed(game);
        }
        if (snake->score > best) {
            best = snake->score;
            save_best(best_file, best); /* main() tries again, and reports a failure */
        }
        draw(game, best);
        /* Sleep until the next move, but look at the keys and the signals now and then. */
        const int64_t left = next_move_at - microseconds();
        usleep(left > 0 && left < LONGEST_SLEEP ? (useconds_t)left : LONGEST_SLEEP);
    }
}

int main(int argc, char **argv)
{
    const bool has_map = argc == 3 && strcmp(argv[1], "-m") == 0;
    if (argc > 1 && !has_map) {
        fputs("usage: tiny [-m map.txt]\n", stderr);
        return EXIT_USAGE;
    }
    snake_game *game = new_game(has_map ? argv[2] : NULL);
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        fail("tiny", 0, 0, "this game needs a terminal");
    char best_file[PATH_SIZE];
    find_best_file(best_file);

    const struct sigaction action = {.sa_handler = note_signal};
    const int endings[] = {SIGINT /* Ctrl-C */, SIGHUP /* a hang-up */, SIGQUIT, SIGTERM};
    for (size_t i = 0; i < sizeof endings / sizeof endings[0]; i++)
        sigaction(endings[i], &action, NULL);

    initscr();
    cbreak();              /* keys come at once, without Enter, */
    noecho();              /* and are not shown */
    nodelay(stdscr, TRUE); /* getch() gives ERR if there is none, and does not wait */
    keypad(stdscr, TRUE);  /* an arrow is several bytes: make them one key, */
    set_escdelay(25);      /* but wait only so many milliseconds for the rest */
    curs_set(0);
    play(game, best_file);
    endwin(); /* gives the terminal back as it was */

    if (!save_best(best_file, snake_game_player(game, 0)->score))
        fail(best_file, 0, 0, strerror(errno));
    snake_game_free(game);
    if (ending_signal) { /* die of it after all, so that the shell knows */
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
    return EXIT_SUCCESS;
}
