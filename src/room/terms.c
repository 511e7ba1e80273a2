#include "room/terms.h"

#include "room/wire.h"

#include <stdlib.h>
#include <string.h>

static char *format_board(const snake_map *map, const snake_rules *rules, const char *title,
                          size_t *size)
{
    snake_replay *replay = snake_replay_new(map, rules, 0);
    char *text = NULL;
    if (replay && snake_replay_set_note(replay, "level", title))
        text = snake_replay_format(replay, size);
    snake_replay_free(replay);
    return text;
}

static bool append_board(room_terms *terms, const char *text, size_t size, problem *why)
{
    const size_t total = terms->board_bytes + size + 1;
    if (total > WIRE_MOST_BOARD_BYTES)
        return PROBLEM_AS(why, PROBLEM_TOO_LARGE, NULL, "the level is too large for a room");
    char *boards = realloc(terms->boards, total);
    if (!boards)
        return PROBLEM_MEMORY(why);
    memcpy(boards + terms->board_bytes, text, size);
    boards[total - 1] = '\0';
    terms->boards = boards;
    terms->board_bytes = total;
    return true;
}

bool terms_add_board(room_terms *terms, const snake_map *map, const snake_rules *rules,
                     const char *title, problem *why)
{
    if (terms->board_bytes == 0) {
        terms->speed = rules->speed;
        terms->limit = rules->limit;
    }
    snake_rules agreed = *rules;
    agreed.speed = terms->speed;
    agreed.limit = terms->limit;

    /* Better that the first visitor hears of a map without room than that the guests find out. */
    snake_error error;
    snake_game *trial = snake_game_new(map, &agreed, 0, &error);
    if (!trial)
        return PROBLEM(why, title, "%s", error.message);
    snake_game_free(trial);

    size_t size = 0;
    char *text = format_board(map, &agreed, title, &size);
    if (!text)
        return PROBLEM_MEMORY(why);
    const bool added = append_board(terms, text, size, why);
    free(text);
    return added;
}

static bool add_level(room_terms *terms, const game_request *request, moment when, problem *why)
{
    game_plan plan;
    if (!plan_make(&plan, request, when, why))
        return false;
    const bool added = terms_add_board(terms, plan.map, &plan.rules, plan.level, why);
    plan_free(&plan);
    return added;
}

static bool add_arena_levels(room_terms *terms, game_request request, moment when, problem *why)
{
    const int32_t count = levels_arena_count();
    const int32_t first = (int32_t)((when.random >> 32) % (uint64_t)count);
    request.scope = LEVELS_BUILTIN;
    for (int32_t i = 0; i < count; i++) {
        request.level = levels_arena((first + i) % count);
        if (!add_level(terms, &request, when, why))
            return false;
    }
    return true;
}

bool terms_make(room_terms *terms, const game_request *request, moment when, problem *why)
{
    const game_mode *mode = plan_chosen_mode(&request->chosen);
    *terms = (room_terms){.mode = mode_find(mode->name)};
    const bool made = mode->level == PLAYS_ARENA_LEVELS && !request->level
                          ? add_arena_levels(terms, *request, when, why)
                          : add_level(terms, request, when, why);
    if (!made)
        terms_free(terms);
    return made;
}

void terms_free(room_terms *terms)
{
    free(terms->boards);
    *terms = (room_terms){0};
}

static snake_text board_for_match(const room_terms *terms, int64_t count)
{
    int64_t boards = 0;
    for (size_t i = 0; i < terms->board_bytes; i++)
        if (terms->boards[i] == '\0')
            boards++;
    if (boards == 0)
        return snake_text_of("");
    const char *text = terms->boards;
    for (int64_t skipped = 0; skipped < count % boards; skipped++)
        text += strlen(text) + 1;
    return snake_text_of(text);
}

static bool keeps_terms(const room_terms *terms, const snake_rules *rules)
{
    const bool snakes_come_and_go = rules->respawn > 0;
    return rules->players == terms_seats(terms) && rules->speed == terms->speed &&
           rules->limit == terms->limit && snakes_come_and_go == terms_are_arena(terms);
}

snake_replay *terms_start_replay(const room_terms *terms, int64_t count, uint64_t seed)
{
    const snake_text text = board_for_match(terms, count);
    snake_game *game = NULL;
    snake_error error;
    snake_replay *board = snake_replay_parse(text.at, text.size, &game, &error);
    if (!board)
        return NULL;

    snake_replay *replay = NULL;
    if (snake_replay_moves(board) == 0 && keeps_terms(terms, snake_game_rules(game)))
        replay = snake_replay_new(snake_replay_map(board), snake_game_rules(game), seed);
    if (replay)
        snake_replay_set_note(replay, "level", snake_replay_note(board, "level"));
    snake_game_free(game);
    snake_replay_free(board);
    return replay;
}
