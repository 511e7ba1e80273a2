/* A game is the file unfinished/ID.replay, and holding it is a lock on playing/ID. */
#include "store/player/unfinished.h"

#include "base/array.h"
#include "base/fields.h"
#include "base/numbers.h"
#include "store/files/lock.h"
#include "store/scores/replays.h"

#include <assert.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define GAME_FOLDER "unfinished"
#define LOCK_FOLDER "playing"

enum {
    HOLD_PATIENCE_MS = 40, /* for someone who is listing the games, and tries each lock */
    END_BYTES = 8192,      /* at a replay's two ends, which have its notes and its score */
    CHECK_DIGITS = 8       /* at the end of each of its lines */
};

static bool game_path(char path[PATH_SIZE], const profile *who, const char *id, problem *why)
{
    if (!score_id_is_valid(snake_text_of(id)))
        return PROBLEM(why, NULL, "this game has no valid id");
    return xdg_path(path, why, XDG_STATE, "%s" GAME_FOLDER "/%s" REPLAY_EXTENSION, who->folder, id);
}

static bool take_hold(file_claim *claim, const profile *who, const char *id, int32_t patience_ms,
                      problem *why)
{
    claim->taken = false;
    if (!game_path(claim->path, who, id, why) ||
        !xdg_path(claim->lock_path, why, XDG_STATE, "%s" LOCK_FOLDER "/%s", who->folder, id))
        return false;
    /* Where there can be no lock, it is better to play on without one than not at all. */
    claim->lock = lock_take(claim->lock_path, patience_ms, why);
    if (claim->lock < 0 && why->code == PROBLEM_BUSY)
        return PROBLEM_AS(why, PROBLEM_BUSY, NULL, "this game is being played in another terminal");
    claim->taken = true;
    return true;
}

bool unfinished_claim_new(file_claim *claim, const profile *who, const char *id, problem *why)
{
    return take_hold(claim, who, id, HOLD_PATIENCE_MS, why);
}

snake_replay *unfinished_open(file_claim *claim, const profile *who, const char *id,
                              snake_game **end, problem *why)
{
    if (!take_hold(claim, who, id, HOLD_PATIENCE_MS, why))
        return NULL;
    snake_replay *replay = replays_load(claim->path, end, why);
    if (!replay)
        unfinished_release(claim);
    return replay;
}

bool unfinished_save(const file_claim *claim, snake_text replay, problem *why)
{
    assert(claim->taken);
    return file_store(claim->path, replay, why);
}

bool unfinished_remove(const file_claim *claim, problem *why)
{
    return !claim->taken || file_remove(claim->path, why);
}

void unfinished_release(file_claim *claim)
{
    problem ignored;
    if (!claim->taken)
        return;
    file_remove(claim->lock_path, &ignored);
    lock_release(claim->lock);
    claim->taken = false;
}

snake_replay *unfinished_preview(const profile *who, const char *id, snake_game **end, problem *why)
{
    char path[PATH_SIZE];
    return game_path(path, who, id, why) ? replays_load(path, end, why) : NULL;
}

int32_t unfinished_discard(const profile *who, const unfinished_game *games, int32_t count,
                           problem *why)
{
    int32_t removed = 0;
    for (int32_t i = 0; i < count; i++) {
        file_claim claim;
        problem failure;
        if (take_hold(&claim, who, games[i].id, 0, &failure) && unfinished_remove(&claim, &failure))
            removed++;
        else
            *why = failure;
        unfinished_release(&claim);
    }
    return removed;
}

/* ---- Listing ---- */

static void take_number(snake_text value, int64_t *number)
{
    uint64_t parsed = 0;
    if (snake_text_number(value, INT64_MAX, &parsed))
        *number = (int64_t)parsed;
}

/* A replay's line is "key = value check". */
static void take_line(unfinished_game *game, snake_text line)
{
    const snake_text key = snake_text_trim(fields_take(&line, '='));
    snake_text value = snake_text_trim(line);
    if (value.size <= CHECK_DIGITS || value.at[value.size - CHECK_DIGITS - 1] != ' ')
        return;
    value.size -= CHECK_DIGITS + 1;
    if (snake_text_is(key, "level"))
        snake_text_copy(value, game->level, sizeof game->level);
    else if (snake_text_is(key, "mode"))
        snake_text_copy(value, game->mode, sizeof game->mode);
    else if (snake_text_is(key, "player"))
        snake_text_copy(value, game->player, sizeof game->player);
    else if (snake_text_is(key, "moves"))
        take_number(value, &game->moves);
    else if (snake_text_is(key, "score"))
        take_number(value, &game->score);
}

static void read_ends(unfinished_game *game, const char *path, int32_t end_bytes)
{
    file_text file;
    problem ignored;
    snake_reader reader;
    if (!file_read_ends(path, end_bytes, &file, &ignored))
        return;
    snake_reader_open(&reader, file.bytes, file.size, NULL);
    for (snake_text line; snake_reader_next(&reader, &line);)
        take_line(game, line);
    free(file.bytes);
}

/* Fills in the rest of a game that has its id. */
static void describe(unfinished_game *game, const profile *who)
{
    char path[PATH_SIZE];
    problem ignored;
    if (!game_path(path, who, game->id, &ignored))
        return;
    read_ends(game, path, END_BYTES);
    /* A long game on an intricate map has its count of moves far from both ends. */
    if (game->moves == 0)
        read_ends(game, path, SNAKE_MAX_REPLAY_BYTES / 2);
}

/* Leaves in the list only the ids that are held, and clears away the locks of dead processes. */
static void keep_held(file_list *locks, const profile *who)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < locks->count; i++) {
        file_claim claim;
        problem why;
        if (!take_hold(&claim, who, locks->names[i], 0, &why) && why.code == PROBLEM_BUSY)
            locks->names[kept++] = locks->names[i];
        else
            free(locks->names[i]);
        unfinished_release(&claim);
    }
    locks->count = kept;
}

static int latest_first(const void *first, const void *second)
{
    const unfinished_game *a = first;
    const unfinished_game *b = second;
    if (a->left_at != b->left_at)
        return compare_numbers(b->left_at, a->left_at);
    return strcmp(b->id, a->id);
}

static bool list_held(file_list *held, const profile *who, problem *why)
{
    char path[PATH_SIZE];
    if (!profile_path(path, who, XDG_STATE, LOCK_FOLDER, why) || !file_list_read(path, held, why))
        return false;
    keep_held(held, who);
    return true;
}

/* Fills in the id and the date from a file of the folder. False if it is not a game's. */
static bool identify(unfinished_game *game, DIR *folder, const char *file)
{
    struct stat status;
    const snake_text id = {file, strcspn(file, ".")};
    if (!score_id_is_valid(id) || strcmp(file + id.size, REPLAY_EXTENSION) != 0 ||
        fstatat(dirfd(folder), file, &status, 0) != 0)
        return false;
    *game = (unfinished_game){.left_at = status.st_mtime};
    memcpy(game->id, id.at, id.size);
    return true;
}

/* Returns whether to go on. */
typedef bool game_visitor(const unfinished_game *game, void *context);

/* Calls `visit` with the id and date of each game that nobody holds, in no order. This is done at
 * every start, so it opens no game's file and builds no paths. */
static bool visit_games(const profile *who, game_visitor *visit, void *context, problem *why)
{
    char path[PATH_SIZE];
    file_list held = {0};
    if (!profile_path(path, who, XDG_STATE, GAME_FOLDER, why))
        return false;
    DIR *folder = opendir(path);
    if (!folder) {
        problem_from_errno(why, path);
        return why->code == PROBLEM_MISSING;
    }
    const bool ok = list_held(&held, who, why);
    for (const struct dirent *file = readdir(folder); ok && file; file = readdir(folder)) {
        unfinished_game game;
        if (identify(&game, folder, file->d_name) && !file_list_has(&held, game.id) &&
            !visit(&game, context))
            break;
    }
    closedir(folder);
    file_list_free(&held);
    return ok;
}

/* If memory runs out, the list is left with a negative count. */
static bool add_game(const unfinished_game *game, void *context)
{
    unfinished_games *list = context;
    unfinished_game *games = array_grow(list->games, list->count, sizeof *games);
    if (!games) {
        list->count = -1;
        return false;
    }
    list->games = games;
    games[list->count++] = *game;
    return true;
}

bool unfinished_list(unfinished_games *list, const profile *who, problem *why)
{
    *list = (unfinished_games){0};
    if (!visit_games(who, add_game, list, why))
        return false;
    if (list->count < 0) {
        unfinished_games_free(list);
        return PROBLEM_MEMORY(why);
    }
    for (int32_t i = 0; i < list->count; i++)
        describe(&list->games[i], who);
    if (list->count > 1)
        qsort(list->games, (size_t)list->count, sizeof *list->games, latest_first);
    return true;
}

typedef struct {
    unfinished_game latest;
    int32_t count;
} latest_search;

static bool keep_latest(const unfinished_game *game, void *context)
{
    latest_search *search = context;
    if (search->count == 0 || latest_first(game, &search->latest) < 0)
        search->latest = *game;
    search->count++;
    return true;
}

int32_t unfinished_latest(unfinished_game *game, const profile *who)
{
    latest_search search = {0};
    problem ignored;
    *game = (unfinished_game){0};
    if (!visit_games(who, keep_latest, &search, &ignored) || search.count == 0)
        return 0;
    *game = search.latest;
    describe(game, who);
    return search.count;
}

static bool stop_at_first(const unfinished_game *game, void *found)
{
    (void)game;
    *(bool *)found = true;
    return false;
}

bool unfinished_any(const profile *who)
{
    bool found = false;
    problem ignored;
    visit_games(who, stop_at_first, &found, &ignored);
    return found;
}

void unfinished_games_free(unfinished_games *list)
{
    free(list->games);
    *list = (unfinished_games){0};
}
