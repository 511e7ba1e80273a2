#include "cli/record.h"

#include "base/printable.h"
#include "session/plan/notes.h"
#include "store/scores/replays.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wctype.h>

/* A file's name has 255 bytes at most. The snakes' names share what the rest leaves of them. */
enum { STEM_SIZE = 240, BYTES_FOR_NAMES = 176 };
enum { ANYONE_MAY_ENTER = 0777 }; /* less the umask */

static bool make_folder(const char *folder, problem *why)
{
    char path[PATH_SIZE];
    if (!file_join(path, folder, "game" REPLAY_EXTENSION, why))
        return false;
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, ANYONE_MAY_ENTER) != 0 && !file_is_folder(path))
            return errno == EEXIST ? PROBLEM(why, path, "this is not a folder")
                                   : PROBLEM_ERRNO(why, path);
        *slash = '/';
    }
    return access(folder, W_OK | X_OK) == 0 || PROBLEM_ERRNO(why, folder);
}

bool record_prepare(const options *given, problem *why)
{
    if (!given->record)
        return true;
    return given->records_all ? make_folder(given->record, why)
                              : replays_check_target(given->record, why);
}

/* Adds the letters and digits of a name, in any script, with a hyphen after each run of them. */
static void add_name(char stem[STEM_SIZE], const char *name, int32_t players)
{
    char start[BYTES_FOR_NAMES + 1];
    snake_text_copy(snake_text_of(name), start, (size_t)(BYTES_FOR_NAMES / players) + 1);
    for (snake_text rest = snake_text_of(start); rest.size > 0;) {
        const char *at = rest.at;
        if (!iswalnum((wint_t)text_next(&rest)))
            continue;
        snake_text after = rest;
        const bool ends_run = after.size == 0 || !iswalnum((wint_t)text_next(&after));
        text_append(stem, STEM_SIZE, "%.*s%s", (int)(rest.at - at), at, ends_run ? "-" : "");
    }
}

/* "ann-vs-bob-seed-3" */
static void name_game(const game_plan *plan, char stem[STEM_SIZE])
{
    stem[0] = '\0';
    for (int32_t player = 0; player < plan->rules.players; player++) {
        const seat_plan *taken = &plan->seats[player];
        if (taken->kind == SEAT_EMPTY)
            continue;
        if (player > 0)
            text_append(stem, STEM_SIZE, "vs-");
        add_name(stem, taken->program ? taken->program->name : "computer", plan->rules.players);
    }
    text_append(stem, STEM_SIZE, "seed-%" PRIu64, plan->seed);
}

static bool holds_text(const char *path, snake_text text)
{
    file_text file = file_read_start(path, (int32_t)text.size + 1);
    const bool same = file.size == text.size && memcmp(file.bytes, text.at, text.size) == 0;
    free(file.bytes);
    return same;
}

/* No file there is replaced: another game of the same name gets a number. */
static bool add_to_folder(const char *folder, const game_plan *plan, snake_text text, problem *why)
{
    char stem[STEM_SIZE];
    name_game(plan, stem);
    for (int copy = 1;; copy++) {
        char name[STEM_SIZE + 32];
        char path[PATH_SIZE];
        if (copy == 1)
            snprintf(name, sizeof name, "%s" REPLAY_EXTENSION, stem);
        else
            snprintf(name, sizeof name, "%s-run-%d" REPLAY_EXTENSION, stem, copy);
        if (!file_join(path, folder, name, why))
            return false;
        if (holds_text(path, text) || file_create(path, text, why))
            return true;
        if (why->code != PROBLEM_EXISTS)
            return false;
    }
}

bool record_game(const session *game, const options *given, problem *why)
{
    const snake_replay *replay = game->timeline.replay;
    size_t size = 0;
    char *bytes = snake_replay_format(replay, &size);
    if (!bytes)
        return PROBLEM_MEMORY(why);
    const snake_text text = {bytes, size};
    const bool saved = given->records_all
                           ? add_to_folder(given->record, &game->plan, text, why)
                           : replays_record(given->record, text, snake_replay_moves(replay), why);
    snake_free(bytes);
    return saved;
}

bool record_simulated(session *game, const options *given, problem *why)
{
    game->plan.id[0] = '\0'; /* it begins with the time */
    notes_write(game->timeline.replay, &game->plan, "", "");
    notes_write_bots(game->timeline.replay, &game->plan, "");
    return record_game(game, given, why);
}
