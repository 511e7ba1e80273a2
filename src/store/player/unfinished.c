#include "store/player/unfinished.h"

#include "store/files/header.h"
#include "store/scores/replays.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "unfinished"
#define HEADER_KIND "snake-pack" /* its words are the level's name and the pack's path */

static bool game_path(char path[PATH_SIZE], const profile *who, const char *id, problem *why)
{
    if (!score_id_is_valid(snake_text_of(id)))
        return PROBLEM(why, NULL, "this game has no valid id");
    return xdg_path(path, why, XDG_STATE, "%s" FOLDER "/%s" REPLAY_EXTENSION, who->folder, id);
}

/* ---- One game ---- */

bool unfinished_claim(file_claim *claim, const profile *who, const char *id, problem *why)
{
    char path[PATH_SIZE];
    claim->taken = false;
    if (!game_path(path, who, id, why))
        return false;
    if (!claim_take(claim, path, why))
        return PROBLEM_AS(why, PROBLEM_BUSY, NULL, "this game is being played in another terminal");
    return true;
}

snake_replay *unfinished_open(file_claim *claim, const profile *who, const char *id,
                              snake_game **end, problem *why)
{
    if (!unfinished_claim(claim, who, id, why))
        return NULL;
    snake_replay *replay = replays_load(claim->path, end, why);
    if (!replay)
        claim_release(claim);
    return replay;
}

/* The game that is being saved is claimed, and so is not in the list. */
static void discard_oldest(const profile *who)
{
    const int32_t kept = UNFINISHED_MOST_IN_KIOSK - 1;
    unfinished_games others;
    problem ignored;
    unfinished_list(&others, who, &ignored);
    for (int32_t i = kept; i < others.count; i++)
        unfinished_discard(who, others.games[i].id, &ignored);
    unfinished_games_free(&others);
}

bool unfinished_save(const file_claim *claim, const profile *who, snake_text replay,
                     const char *pack_path, const char *level_name, problem *why)
{
    char header[HEADER_SIZE] = "";
    assert(claim->taken);
    if (pack_path[0])
        header_format(header, HEADER_KIND, (const char *[]){level_name, pack_path, NULL});
    if (!file_store_after(claim->path, header, replay, why))
        return false;
    if (who->is_visitor)
        discard_oldest(who);
    return true;
}

void unfinished_read_pack(const file_claim *claim, char pack_path[PATH_SIZE],
                          char level_name[LEVEL_NAME_SIZE])
{
    file_header header;
    if (!header_read(claim->path, HEADER_KIND, &header))
        return;
    snprintf(level_name, LEVEL_NAME_SIZE, "%.*s", LEVEL_NAME_SIZE - 1, header.words[0]);
    snprintf(pack_path, PATH_SIZE, "%s", header.words[1]);
}

/* ---- The list ---- */

static snake_text id_in(const char *file)
{
    return (snake_text){file, strcspn(file, ".")};
}

static bool is_game(const char *file)
{
    const snake_text id = id_in(file);
    return score_id_is_valid(id) && strcmp(file + id.size, REPLAY_EXTENSION) == 0;
}

static bool list_some(unfinished_games *list, const profile *who, int32_t most, problem *why)
{
    char folder[PATH_SIZE];
    unclaimed_files found;
    *list = (unfinished_games){0};
    if (!xdg_path(folder, why, XDG_STATE, "%s" FOLDER, who->folder) ||
        !unclaimed_list(&found, folder, is_game, most, why))
        return false;
    list->games = calloc((size_t)found.count + 1, sizeof *list->games);
    for (int32_t i = 0; list->games && i < found.count; i++) {
        unfinished_game *game = &list->games[list->count++];
        snake_text_copy(id_in(found.files[i].name), game->id, sizeof game->id);
        game->left_at = found.files[i].changed_at;
    }
    free(found.files);
    return list->games || PROBLEM_MEMORY(why);
}

bool unfinished_list(unfinished_games *list, const profile *who, problem *why)
{
    return list_some(list, who, INT32_MAX, why);
}

bool unfinished_any(const profile *who)
{
    unfinished_games list;
    problem ignored;
    const bool any = list_some(&list, who, 1, &ignored) && list.count > 0;
    unfinished_games_free(&list);
    return any;
}

void unfinished_games_free(unfinished_games *list)
{
    free(list->games);
    *list = (unfinished_games){0};
}

snake_replay *unfinished_preview(const profile *who, const char *id, snake_game **end, problem *why)
{
    char path[PATH_SIZE];
    return game_path(path, who, id, why) ? replays_load(path, end, why) : NULL;
}

void unfinished_describe(unfinished_game *game, const profile *who)
{
    problem ignored;
    snake_game *end = NULL;
    snake_replay *replay =
        game->is_described ? NULL : unfinished_preview(who, game->id, &end, &ignored);
    game->is_described = true;
    if (!replay)
        return;
    snake_text_copy(snake_text_of(snake_replay_note(replay, "level")), game->level,
                    sizeof game->level);
    snprintf(game->mode, sizeof game->mode, "%s", snake_replay_note(replay, "mode"));
    snake_text_copy(snake_text_of(snake_replay_note(replay, "player")), game->player,
                    sizeof game->player);
    game->score = snake_game_player(end, 0)->score;
    game->moves = snake_game_moves(end);
    snake_game_free(end);
    snake_replay_free(replay);
}

bool unfinished_discard(const profile *who, const char *id, problem *why)
{
    file_claim claim;
    return unfinished_claim(&claim, who, id, why) && claim_remove(&claim, why);
}
