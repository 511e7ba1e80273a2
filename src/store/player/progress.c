/* Each pack has a file to which results are only ever added, a line for each improvement. Reading
 * takes the best of them, so their order does not matter and no result can undo another. */
#include "store/player/progress.h"

#include "base/fields.h"
#include "store/files/versioned.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The board comes last and has a fixed length, which shows that the line was written whole. */
enum { FIELD_LEVEL, FIELD_MOVES, FIELD_PAR, FIELD_GOAL, FIELD_BOARD, FIELD_COUNT };
enum { BOARD_DIGITS = 16 };

static const file_format progress_format = {"snake-progress", 2};

int32_t progress_moves_for(int32_t stars, int32_t par)
{
    const int64_t moves = stars == PROGRESS_MAX_STARS ? par : (int64_t)par + par / 2;
    return moves < INT32_MAX ? (int32_t)moves : INT32_MAX;
}

int32_t progress_stars(int32_t moves, int32_t par)
{
    int32_t stars = PROGRESS_MAX_STARS;
    while (par > 0 && stars > 1 && moves > progress_moves_for(stars, par))
        stars--;
    return stars;
}

/* Works out everything that follows from which levels are cleared, and in how many moves. */
static void sum_up(progress *made, const pack *levels)
{
    int32_t uncleared = 0;
    made->cleared = 0;
    made->stars = 0;
    for (int32_t i = 0; i < made->count; i++) {
        level_progress *one = &made->levels[i];
        if (levels->levels[i].par > 0)
            one->par = levels->levels[i].par;
        if (one->cleared) {
            one->open = true;
            one->stars = one->moves > 0 ? progress_stars(one->moves, one->par) : 1;
            made->cleared++;
            made->stars += one->stars;
        } else if (!levels->levels[i].broken) {
            one->open = uncleared < PROGRESS_OPEN_AHEAD;
            uncleared++;
        }
    }
    made->complete = uncleared == 0;
}

/* Returns whether the result is news. */
static bool count_result(level_progress *one, level_result result)
{
    const level_progress before = *one;
    one->cleared = true;
    if (result.moves > 0 && (one->moves == 0 || result.moves < one->moves))
        one->moves = result.moves;
    if (result.par > 0)
        one->par = result.par;
    return !before.cleared || one->moves != before.moves || one->par != before.par;
}

void progress_add(progress *made, const pack *levels, level_result result)
{
    assert(result.index >= 0 && result.index < made->count);
    count_result(&made->levels[result.index], result);
    sum_up(made, levels);
}

int32_t progress_next(const progress *made, int32_t index)
{
    for (int32_t step = 1; step <= made->count; step++) {
        const int32_t next = (index + step) % made->count;
        if (made->levels[next].open && !made->levels[next].cleared)
            return next;
    }
    return -1;
}

/* ---- Reading ---- */

typedef struct {
    progress *made;
    const pack *levels;
} progress_reading;

static void format_board(char digits[BOARD_DIGITS + 1], const pack_level *listed)
{
    snprintf(digits, BOARD_DIGITS + 1, "%016" PRIx64, listed->board);
}

static void take_result(snake_text line, void *context)
{
    const progress_reading *reading = context;
    snake_text fields[FIELD_COUNT];
    char name[LEVEL_NAME_SIZE];
    char board[BOARD_DIGITS + 1];
    level_result result;
    int32_t goal = 0;
    if (!fields_split(line, fields, FIELD_COUNT) || fields[FIELD_BOARD].size != BOARD_DIGITS ||
        !fields_count(fields[FIELD_MOVES], &result.moves) ||
        !fields_count(fields[FIELD_PAR], &result.par) || !fields_count(fields[FIELD_GOAL], &goal))
        return;
    snake_text_copy(fields[FIELD_LEVEL], name, sizeof name);
    result.index = pack_find(reading->levels, name);
    if (result.index < 0)
        return;
    /* A level that has been changed since stays cleared, but its moves and par no longer hold. */
    const pack_level *listed = &reading->levels->levels[result.index];
    format_board(board, listed);
    if (goal != listed->goal || !fields_equal(fields[FIELD_BOARD], snake_text_of(board))) {
        result.moves = 0;
        result.par = 0;
    }
    count_result(&reading->made->levels[result.index], result);
}

/* Version 1 knew only the built-in campaign. It named the last level that was cleared, which stands
 * for all up to that one in the order that the campaign then had. */
static const file_format first_format = {"snake-campaign", 1};
static const char *const first_order[] = {
    "torus",    "gates",   "box",      "pocket",  "highway",   "corners",   "orchard",
    "pillars",  "islands", "desktop",  "cross",   "gears",     "hourglass", "rooms",
    "pinwheel", "slalom",  "keep",     "diamond", "thimble",   "tunnels",   "rings",
    "weave",    "comb",    "downtown", "spiral",  "labyrinth",
};

static void take_first_format(snake_text line, void *context)
{
    const progress_reading *reading = context;
    snake_text key;
    snake_text last;
    bool cleared = false;
    if (!snake_text_pair(line, &key, &last) || !snake_text_is(key, "cleared"))
        return;
    for (int32_t i = COUNT(first_order) - 1; i >= 0; i--) {
        if (snake_text_is(last, first_order[i]))
            cleared = true;
        const int32_t index = pack_find(reading->levels, first_order[i]);
        if (cleared && index >= 0)
            reading->made->levels[index].cleared = true;
    }
}

/* A pack in a maps folder is known by its name, so its progress survives a move of the home. */
static bool progress_path(char path[PATH_SIZE], const profile *who, const pack *levels,
                          problem *why)
{
    char key[FILE_KEY_SIZE] = "campaign";
    if (levels->origin != LEVEL_BUILTIN)
        file_key(key, levels->name, levels->origin == LEVEL_BY_PATH ? levels->path : levels->name);
    return xdg_path(path, why, XDG_DATA, "%sprogress/%s", who->folder, key);
}

static bool read_files(progress *made, const profile *who, const pack *levels, problem *why)
{
    char path[PATH_SIZE];
    progress_reading reading = {made, levels};
    if (levels->origin == LEVEL_BUILTIN) {
        if (!profile_path(path, who, XDG_DATA, "campaign", why) ||
            !versioned_read(path, &first_format, take_first_format, &reading, why))
            return false;
    }
    return progress_path(path, who, levels, why) &&
           versioned_read(path, &progress_format, take_result, &reading, why);
}

bool progress_load(progress *made, const profile *who, const pack *levels, problem *why)
{
    *made = (progress){.levels = calloc((size_t)levels->count, sizeof *made->levels)};
    if (!made->levels)
        return PROBLEM_MEMORY(why);
    made->count = levels->count;
    const bool ok = !who || read_files(made, who, levels, why);
    if (!ok)
        memset(made->levels, 0, (size_t)made->count * sizeof *made->levels);
    sum_up(made, levels);
    return ok;
}

void progress_free(progress *made)
{
    free(made->levels);
    *made = (progress){0};
}

/* ---- Saving ---- */

static bool append_result(const profile *who, const pack *levels, level_result result, problem *why)
{
    char path[PATH_SIZE];
    char board[BOARD_DIGITS + 1];
    char line[LEVEL_NAME_SIZE + 64];
    const pack_level *listed = &levels->levels[result.index];
    format_board(board, listed);
    snprintf(line, sizeof line, "%s\t%d\t%d\t%d\t%s\n", listed->name, (int)result.moves,
             (int)result.par, (int)listed->goal, board);
    return progress_path(path, who, levels, why) &&
           versioned_append(path, &progress_format, line, why);
}

bool progress_save(const profile *who, const pack *levels, level_result result, problem *why)
{
    progress made;
    assert(result.index >= 0 && result.index < levels->count);
    bool ok = progress_load(&made, who, levels, why);
    if (ok && count_result(&made.levels[result.index], result))
        ok = append_result(who, levels, result, why);
    progress_free(&made);
    return ok;
}
