#include "room/wire/settings.h"

#include "room/wire/address.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Making ---- */

static bool append_board(room_settings *settings, const char *title, snake_text replay,
                         problem *why)
{
    char printable[LEVEL_TITLE_SIZE];
    snake_text_copy(snake_text_of(title), printable, sizeof printable);
    const size_t size = strlen(printable) + 1 + replay.size + 1;
    if (settings->board_bytes + size > WIRE_MOST_BOARD_BYTES)
        return PROBLEM_AS(why, PROBLEM_TOO_LARGE, NULL, "the level is too large for a room");
    char *boards = realloc(settings->boards, settings->board_bytes + size);
    if (!boards)
        return PROBLEM_MEMORY(why);
    snprintf(boards + settings->board_bytes, size, "%s\n%.*s", printable, SPREAD(replay));
    settings->boards = boards;
    settings->board_bytes += size;
    return true;
}

bool room_settings_add_board(room_settings *settings, const snake_map *map,
                             const snake_rules *rules, const char *title, problem *why)
{
    if (settings->board_bytes == 0) {
        settings->speed = rules->speed;
        settings->limit = rules->limit;
    }
    snake_rules agreed = *rules;
    agreed.speed = settings->speed;
    agreed.limit = settings->limit;

    /* Better that whoever opens the room hears of a map without space than that all find out. */
    snake_error error;
    snake_game *trial = snake_game_new(map, &agreed, 0, &error);
    if (!trial)
        return PROBLEM(why, title, "%s", error.message);
    snake_game_free(trial);

    size_t size = 0;
    snake_replay *replay = snake_replay_new(map, &agreed, 0);
    char *text = replay ? snake_replay_format(replay, &size) : NULL;
    snake_replay_free(replay);
    if (!text)
        return PROBLEM_MEMORY(why);
    const bool added = append_board(settings, title, (snake_text){text, size}, why);
    snake_free(text);
    return added;
}

static bool add_level(room_settings *settings, const game_request *game, problem *why)
{
    game_plan plan;
    if (!plan_make(&plan, game, (moment){0}, why))
        return false;
    settings->rival = SNAKE_NORMAL;
    for (snake_skill skill = 0; skill < SNAKE_SKILL_COUNT; skill++)
        if (plan_rival_of(skill) == plan.rival)
            settings->rival = skill;
    const bool added = room_settings_add_board(settings, plan.map, &plan.rules, plan.level, why);
    plan_free(&plan);
    return added;
}

static bool add_arena_levels(room_settings *settings, game_request game, uint64_t random,
                             problem *why)
{
    const int32_t count = levels_arena_count();
    const int32_t first = (int32_t)((random >> 32) % (uint64_t)count);
    game.scope = LEVELS_BUILTIN;
    for (int32_t i = 0; i < count; i++) {
        game.level = levels_arena((first + i) % count);
        if (!add_level(settings, &game, why))
            return false;
    }
    return true;
}

int32_t room_mode(const char *room, const choices *chosen)
{
    const game_mode *mode = plan_chosen_mode(chosen);
    if (address_is_open_arena(room) || mode_players(mode) == 1)
        return mode_that_plays(PLAYS_ARENA_LEVELS);
    return mode_find(mode->name);
}

bool room_settings_make(room_settings *settings, const char *room, const game_request *game,
                        uint64_t random, problem *why)
{
    game_request wanted = *game;
    *settings = (room_settings){.mode = room_mode(room, &game->chosen)};
    wanted.chosen.value[CHOICE_MODE] = settings->mode;
    const bool has_level = wanted.level && wanted.level[0];
    const bool made = mode_at(settings->mode)->level == PLAYS_ARENA_LEVELS && !has_level
                          ? add_arena_levels(settings, wanted, random, why)
                          : add_level(settings, &wanted, why);
    if (!made)
        room_settings_free(settings);
    return made;
}

void room_settings_free(room_settings *settings)
{
    free(settings->boards);
    *settings = (room_settings){0};
}

/* ---- Boards ---- */

static const char *find_board(const room_settings *settings, int64_t board)
{
    const char *end = settings->boards + settings->board_bytes;
    int64_t count = 0;
    for (const char *text = settings->boards; text < end; text += strlen(text) + 1)
        count++;
    if (count == 0)
        return "";
    const char *text = settings->boards;
    for (int64_t skipped = 0; skipped < board % count; skipped++)
        text += strlen(text) + 1;
    return text;
}

void room_settings_title(const room_settings *settings, int64_t board, char title[LEVEL_TITLE_SIZE])
{
    const char *text = find_board(settings, board);
    snake_text_copy((snake_text){text, strcspn(text, "\n")}, title, LEVEL_TITLE_SIZE);
}

static bool fits_settings(const room_settings *settings, const snake_rules *rules)
{
    const bool snakes_come_and_go = rules->respawn > 0;
    return rules->players == room_seats(settings) && rules->speed == settings->speed &&
           rules->limit == settings->limit && snakes_come_and_go == room_is_arena(settings);
}

snake_replay *room_settings_start_replay(const room_settings *settings, int64_t board,
                                         uint64_t seed)
{
    const char *text = strchr(find_board(settings, board), '\n');
    snake_game *game = NULL;
    snake_error error;
    snake_replay *sent = text ? snake_replay_parse_start(text, strlen(text), &game, &error) : NULL;
    if (!sent)
        return NULL;

    snake_replay *replay = NULL;
    if (fits_settings(settings, snake_game_rules(game)))
        replay = snake_replay_new(snake_replay_map(sent), snake_game_rules(game), seed);
    if (replay) {
        char title[LEVEL_TITLE_SIZE];
        room_settings_title(settings, board, title);
        snake_replay_set_note(replay, "level", title);
    }
    snake_game_free(game);
    snake_replay_free(sent);
    return replay;
}

/* ---- Over a connection. `done` counts the message, and then each byte of the boards. ---- */

bool room_settings_send(const room_settings *settings, connection *to, size_t *done)
{
    if (*done == 0) {
        if (!connection_send(to, &(wire_message){.kind = WIRE_SETTINGS,
                                                 .mode = settings->mode,
                                                 .speed = settings->speed,
                                                 .limit = settings->limit,
                                                 .rival = settings->rival,
                                                 .warm_up = settings->warms_up,
                                                 .size = (int64_t)settings->board_bytes}))
            return false;
        *done = 1;
    }
    const size_t sent = *done - 1;
    if (sent < settings->board_bytes)
        *done += connection_send_bytes(to, settings->boards + sent, settings->board_bytes - sent);
    return *done > settings->board_bytes;
}

static bool begin_settings(room_settings *settings, const wire_message *message)
{
    const game_mode *mode = mode_at((int32_t)message->mode);
    if (message->kind != WIRE_SETTINGS || !mode)
        return false;
    const int32_t seats = message->limit > 0 ? SNAKE_MAX_PLAYERS : 2;
    if (message->size > 0 && (message->speed == 0 || mode_players(mode) != seats))
        return false;
    /* The byte to spare ends the last board, whatever is sent. */
    *settings = (room_settings){.mode = (int32_t)message->mode,
                                .speed = (int32_t)message->speed,
                                .limit = (int32_t)message->limit,
                                .rival = (snake_skill)message->rival,
                                .warms_up = message->warm_up,
                                .boards = calloc((size_t)message->size + 1, 1),
                                .board_bytes = (size_t)message->size};
    return settings->boards != NULL;
}

wire_result room_settings_take(room_settings *settings, connection *from, size_t *done)
{
    if (*done == 0) {
        wire_message message;
        const wire_result result = connection_take(from, &message);
        if (result != WIRE_GOT)
            return result;
        if (!begin_settings(settings, &message))
            return WIRE_BROKEN;
        *done = 1;
    }
    const size_t got = *done - 1;
    *done += connection_take_bytes(from, settings->boards + got, settings->board_bytes - got);
    return *done > settings->board_bytes ? WIRE_GOT : WIRE_NOT_YET;
}

bool room_settings_wait_to_take(room_settings *settings, connection *from, nanos patience)
{
    size_t done = 0;
    wire_result result = room_settings_take(settings, from, &done);
    while (result == WIRE_NOT_YET && connection_wait_to_receive(from, patience))
        result = room_settings_take(settings, from, &done);
    return result == WIRE_GOT;
}
