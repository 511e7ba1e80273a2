/* Adds to the high-score file. Under a lock it is read afresh and replaced whole, so games that
 * end together lose nothing, and a crash leaves the old file. */
#include "store/scores.h"

#include "store/replays.h"
#include "store/xdg.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LOCK_PATIENCE_MS = 20000 };

/* Where an entry goes. */
typedef struct {
    const score *entry;
    int32_t before;   /* the index that it will stand in front of */
    int32_t rank;     /* from 1 */
    int32_t replaced; /* the same run's earlier entry, or the one pushed out, or -1 */
    bool pushes_out;
} placing;

static bool same_run(const score *a, const score *b)
{
    return a->id.size == b->id.size && memcmp(a->id.at, b->id.at, a->id.size) == 0;
}

static placing find_place(const scores *all, const score *entry)
{
    placing place = {entry, 0, 1, -1, false};
    int32_t rivals = 0;
    int32_t last = -1;
    for (int32_t i = 0; i < all->count; i++) {
        const score *other = &all->entries[i];
        const bool ahead = score_compare(other, entry) < 0;
        place.before += ahead;
        if (!score_same_table(other, entry))
            continue;
        if (same_run(other, entry)) {
            place.replaced = i;
            continue;
        }
        place.rank += ahead;
        rivals++;
        last = i;
    }
    place.pushes_out = place.replaced < 0 && rivals >= SCORES_KEPT;
    place.replaced = place.pushes_out ? last : place.replaced;
    return place;
}

static void add_line(file_text *out, snake_text line)
{
    memcpy(out->bytes + out->size, line.at, line.size);
    out->size += line.size;
    out->bytes[out->size++] = '\n';
}

static bool set_damage_aside(const scores *all, file_text scratch, problem *why)
{
    snake_reader reader;
    snake_reader_open(&reader, all->file.bytes, all->file.size, NULL);
    for (snake_text line; snake_reader_next(&reader, &line);)
        if (scores_line_is_damaged(line))
            add_line(&scratch, line);
    char path[PATH_SIZE];
    return xdg_path(path, why, XDG_DATA, "scores.damaged") &&
           file_append(path, file_view(scratch), why);
}

static bool write_file(const scores *all, const placing *place, problem *why)
{
    const score *entry = place->entry;
    char header[32];
    char line[1024];
    char path[PATH_SIZE];
    snprintf(header, sizeof header, SCORES_MAGIC " = %d", SCORES_VERSION);
    snprintf(line, sizeof line, "%.*s\t%.*s\t%" PRId64 "\t%d\t%.*s\t%.*s\t%.*s",
             SPREAD(entry->table), SPREAD(entry->level), entry->points, (int)entry->length,
             SPREAD(entry->date), SPREAD(entry->id), SPREAD(entry->player));
    if (scores_line_is_damaged(snake_text_of(line)))
        return PROBLEM(why, NULL, "this game's name or id is unfit for the score file");
    file_text out = {malloc(sizeof header + all->file.size + sizeof line + 1), 0};
    if (!out.bytes)
        return PROBLEM_MEMORY(why);

    bool ok = !all->damaged || set_damage_aside(all, out, why);
    add_line(&out, snake_text_of(header));
    for (int32_t i = 0; i <= all->count; i++) {
        if (i == place->before)
            add_line(&out, snake_text_of(line));
        if (i < all->count && i != place->replaced)
            add_line(&out, all->entries[i].line);
    }
    ok = ok && xdg_path(path, why, XDG_DATA, "scores") && file_replace(path, file_view(out), why);
    free(out.bytes);
    return ok;
}

static bool enter(const scores *all, const score *entry, snake_text replay, int32_t *rank,
                  problem *why)
{
    const placing place = find_place(all, entry);
    if (place.rank > SCORES_KEPT)
        return true;
    if (!write_file(all, &place, why))
        return false;
    *rank = place.rank;

    /* The score matters more than its replay: a failure from here on does not undo it. */
    char path[PATH_SIZE];
    problem ignored;
    if (place.pushes_out && replays_entry_path(path, all->entries[place.replaced].id, &ignored))
        unlink(path);
    if (replay.size > 0 && replays_entry_path(path, entry->id, &ignored))
        file_store(path, replay, &ignored);
    return true;
}

bool scores_submit(const score *entry, snake_text replay, int32_t *rank, problem *why)
{
    char path[PATH_SIZE];
    *rank = 0;
    if (!xdg_path(path, why, XDG_DATA, "scores.lock") || !xdg_make_folders(path, why))
        return false;
    const int lock = file_lock(path, true, LOCK_PATIENCE_MS, why);
    if (lock < 0)
        return false;
    scores all;
    const bool ok = scores_load(&all, NULL, why) && enter(&all, entry, replay, rank, why);
    scores_free(&all);
    close(lock);
    return ok;
}
