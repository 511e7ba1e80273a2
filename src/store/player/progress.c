/* Each pack has a file to which results are only ever added, a line for each improvement. Reading
 * takes the best of them, so their order does not matter and no result can undo another. */
#include "store/player/progress.h"

#include "base/array.h"
#include "base/fields.h"
#include "base/numbers.h"
#include "store/files/versioned.h"

#include <inttypes.h>

/* The board comes last and has a fixed length, which shows that the line was written whole. */
enum { FIELD_LEVEL, FIELD_MOVES, FIELD_PAR, FIELD_GOAL, FIELD_BOARD, FIELD_COUNT };
enum { BOARD_DIGITS = 16 };

static const file_format progress_format = {"snake-progress", 2};

int32_t progress_moves_for(int32_t stars, int32_t par)
{
    const int32_t allowance = stars == PROGRESS_MAX_STARS ? par / 10 : par / 2;
    return (int32_t)min_of((int64_t)par + allowance, INT32_MAX);
}

int32_t progress_stars(int32_t moves, int32_t par)
{
    int32_t stars = PROGRESS_MAX_STARS;
    while (par > 0 && stars > 1 && moves > progress_moves_for(stars, par))
        stars--;
    return stars;
}

bool progress_add(progress *made, level_result result)
{
    level_result *results = array_grow(made->results, made->result_count, sizeof *results);
    if (!results)
        return false;
    made->results = results;
    results[made->result_count++] = result;
    return true;
}

static void count_result(level_progress *one, const pack_level *listed, level_result result)
{
    one->cleared = true;
    if (listed->is_read && (result.board != listed->board || result.goal != listed->goal))
        return;
    if (result.moves > 0 && (one->moves == 0 || result.moves < one->moves))
        one->moves = result.moves;
    one->par = max_of(one->par, result.par);
}

void progress_sum_up(progress *made, const pack *levels)
{
    for (int32_t i = 0; i < made->count; i++)
        made->levels[i] = (level_progress){.par = levels->levels[i].par};
    for (int32_t i = 0; i < made->result_count; i++) {
        const int32_t index = made->results[i].index;
        count_result(&made->levels[index], &levels->levels[index], made->results[i]);
    }
    int32_t uncleared = 0;
    int32_t uncleared_plain = 0;
    made->cleared = 0;
    made->stars = 0;
    for (int32_t i = 0; i < made->count; i++) {
        level_progress *one = &made->levels[i];
        if (one->cleared) {
            one->open = true;
            one->stars = one->moves > 0 ? progress_stars(one->moves, one->par) : 1;
            made->cleared++;
            made->stars += one->stars;
        } else if (!levels->levels[i].broken) {
            const bool is_plain = !levels->levels[i].twist;
            one->open = (is_plain ? uncleared_plain : uncleared) < PROGRESS_OPEN_AHEAD;
            uncleared++;
            if (is_plain)
                uncleared_plain++;
        }
    }
    made->complete = uncleared == 0;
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

/* False only if memory runs out. A line that is no result counts for nothing. */
typedef bool line_reader(progress *made, const pack *levels, snake_text line);

static bool read_result(progress *made, const pack *levels, snake_text line)
{
    snake_text fields[FIELD_COUNT];
    char name[LEVEL_NAME_SIZE];
    char board[BOARD_DIGITS + 1];
    level_result result;
    if (!fields_split(line, fields, FIELD_COUNT) || fields[FIELD_BOARD].size != BOARD_DIGITS ||
        !fields_count(fields[FIELD_MOVES], &result.moves) ||
        !fields_count(fields[FIELD_PAR], &result.par) ||
        !fields_count(fields[FIELD_GOAL], &result.goal))
        return true;
    snake_text_copy(fields[FIELD_LEVEL], name, sizeof name);
    snake_text_copy(fields[FIELD_BOARD], board, sizeof board);
    result.index = pack_find(levels, name);
    result.board = strtoull(board, NULL, 16);
    return result.index < 0 || progress_add(made, result);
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

static bool read_first_format(progress *made, const pack *levels, snake_text line)
{
    snake_text key;
    snake_text last;
    bool cleared = false;
    if (!snake_text_pair(line, &key, &last) || !snake_text_is(key, "cleared"))
        return true;
    for (int32_t i = COUNT(first_order) - 1; i >= 0; i--) {
        if (snake_text_is(last, first_order[i]))
            cleared = true;
        const int32_t index = pack_find(levels, first_order[i]);
        if (cleared && index >= 0 && !progress_add(made, (level_result){.index = index}))
            return false;
    }
    return true;
}

static bool read_file(progress *made, const pack *levels, const char *path,
                      const file_format *format, line_reader *read_line, problem *why)
{
    file_text file;
    bool ok = versioned_read(path, format, &file, why);
    snake_reader lines = file_lines(file_view(file));
    for (snake_text line; ok && snake_reader_next(&lines, &line);)
        ok = read_line(made, levels, line) || PROBLEM_MEMORY(why);
    free(file.bytes);
    return ok;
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
    if (levels->origin == LEVEL_BUILTIN &&
        !(xdg_path(path, why, XDG_DATA, "%scampaign", who->folder) &&
          read_file(made, levels, path, &first_format, read_first_format, why)))
        return false;
    return progress_path(path, who, levels, why) &&
           read_file(made, levels, path, &progress_format, read_result, why);
}

bool progress_load(progress *made, const profile *who, const pack *levels, problem *why)
{
    *made = (progress){.levels = calloc((size_t)levels->count, sizeof *made->levels)};
    if (!made->levels)
        return PROBLEM_MEMORY(why);
    made->count = levels->count;
    const bool ok = !who || read_files(made, who, levels, why);
    progress_sum_up(made, levels);
    return ok;
}

void progress_free(progress *made)
{
    free(made->results);
    free(made->levels);
    *made = (progress){0};
}

/* ---- Saving ---- */

bool progress_has(const progress *made, level_result result)
{
    for (int32_t i = 0; i < made->result_count; i++) {
        const level_result old = made->results[i];
        if (old.index == result.index && old.board == result.board && old.goal == result.goal &&
            old.par >= result.par &&
            (result.moves == 0 || (old.moves > 0 && old.moves <= result.moves)))
            return true;
    }
    return false;
}

bool progress_save(const profile *who, const pack *levels, level_result result, problem *why)
{
    char path[PATH_SIZE];
    char line[LEVEL_NAME_SIZE + 64];
    progress made;
    const bool ok = progress_load(&made, who, levels, why);
    const bool is_news = !progress_has(&made, result);
    progress_free(&made);
    if (!ok || !is_news)
        return ok;
    snprintf(line, sizeof line, "%s\t%d\t%d\t%d\t%016" PRIx64 "\n",
             levels->levels[result.index].name, (int)result.moves, (int)result.par,
             (int)result.goal, result.board);
    return progress_path(path, who, levels, why) &&
           versioned_append(path, &progress_format, line, why);
}
