#include "session/outcome.h"

#include "base/printable.h"
#include "store/scores/replays.h"

#include <stdio.h>

/* ---- Who plays ---- */

static void set_name(lineup *who, int32_t player, const char *name)
{
    snake_text_copy(snake_text_of(name), who->names[player], PLAYER_NAME_SIZE);
}

static void name_by_number(lineup *who, int32_t player, const char *word, int32_t players)
{
    if (players == 1)
        set_name(who, player, "The snake");
    else
        snprintf(who->names[player], PLAYER_NAME_SIZE, "%s %d", word, (int)player + 1);
}

static void name_computer(lineup *who, int32_t player, int32_t players)
{
    if (players == 2)
        set_name(who, player, player == 0 ? "The autopilot" : "The computer");
    else
        name_by_number(who, player, "Computer", players);
}

lineup lineup_of_replay(const snake_replay *replay, const snake_game *game)
{
    const int32_t players = snake_game_rules(game)->players;
    const int32_t own = replays_seat(replay, game);
    const char *person = snake_replay_note(replay, "player");
    const int32_t rival =
        choice_value_find(CHOICE_RIVAL, snake_text_of(snake_replay_note(replay, "rival")));
    const bool had_autopilot = snake_replay_note(replay, "autopilot")[0];
    const bool had_computer = rival != UNSET && rival != RIVAL_HUMAN;
    lineup who = {0};
    for (int32_t player = 0; player < players; player++) {
        if (replays_fault(replay, player)[0])
            who.faults[player] = replays_fault(replay, player);
        if (replays_name(replay, player)[0])
            set_name(&who, player, replays_name(replay, player));
        else if (player == own ? had_autopilot : had_computer)
            name_computer(&who, player, players);
        else if (player == own && person[0])
            set_name(&who, player, person);
        else
            name_by_number(&who, player, "Player", players);
    }
    return who;
}

lineup lineup_of_plan(const game_plan *plan, const char *person)
{
    const int32_t players = plan->rules.players;
    lineup who = {0};
    for (int32_t player = 0; player < players; player++) {
        const seat_plan *taken = &plan->seats[player];
        if (taken->kind == SEAT_PROGRAM) {
            set_name(&who, player, taken->program->name);
            who.faults[player] = taken->program->fault;
        } else if (taken->kind == SEAT_PILOT) {
            name_computer(&who, player, players);
        } else if (player == 0 && person[0]) {
            set_name(&who, player, person);
        } else {
            name_by_number(&who, player, "Player", players);
        }
    }
    return who;
}

/* ---- How it ended ---- */

/* Two snakes that play for rounds. */
static bool is_duel(const snake_game *game)
{
    return snake_game_rules(game)->players == 2 && snake_game_rules(game)->respawn == 0;
}

static void describe_winner(const snake_game *game, const lineup *who, char *text, size_t size)
{
    const snake_rules *rules = snake_game_rules(game);
    const snake_state state = snake_game_state(game);
    const int32_t winner = snake_game_winner(game);
    const bool both_failed = is_duel(game) && who->faults[0] && who->faults[1];
    if (winner >= 0)
        text_append(text, size, "%s %s", who->names[winner],
                    state == SNAKE_ROUND_OVER ? "takes the round" : "wins");
    else if (rules->players == 1 || state == SNAKE_PLAYING || both_failed)
        text_append(text, size, "Nobody wins");
    else
        text_append(text, size, "A draw");
    if (!is_duel(game))
        return;
    if (winner >= 0 && snake_game_player(game, 1 - winner)->presence == SNAKE_ABSENT)
        text_append(text, size, " by forfeit");
    else
        text_append(text, size, ", %d : %d", (int)snake_game_player(game, 0)->rounds,
                    (int)snake_game_player(game, 1)->rounds);
}

/* What has put a snake out of the round, to follow its name; NULL if nothing has. */
static const char *mishap_of(const snake_game *game, int32_t player)
{
    static const char *const hits[] = {
        [SNAKE_HIT_NOTHING] = NULL,
        [SNAKE_HIT_WALL] = "hit a wall",
        [SNAKE_HIT_ROCK] = "hit a rock",
        [SNAKE_HIT_SELF] = "hit its own body",
        [SNAKE_HIT_RIVAL] = "hit the other snake",
        [SNAKE_HIT_HEAD_ON] = "met the other snake head on",
    };
    const snake_player *snake = snake_game_player(game, player);
    if (snake_game_rules(game)->respawn > 0) /* crashing and leaving end nothing there */
        return NULL;
    return snake->presence == SNAKE_ABSENT ? "gave up" : hits[snake->hit];
}

static void add_clause(char *text, size_t size, const char *subject, const char *rest)
{
    text_append(text, size, "%s%s %s", text[0] ? "; " : "", subject, rest);
}

static void describe_snake(const snake_game *game, const lineup *who, int32_t player, char *text,
                           size_t size)
{
    /* A replay does not say in which round a bot failed, so only the end of the game tells of it.
     */
    const char *fault = snake_game_state(game) == SNAKE_ROUND_OVER ? NULL : who->faults[player];
    const char *mishap = mishap_of(game, player);
    if (fault || mishap)
        add_clause(text, size, who->names[player], fault ? fault : mishap);
    /* On the screen, the snake of a bot that has failed goes straight on. */
    if (fault && mishap && snake_game_player(game, player)->presence != SNAKE_ABSENT)
        text_append(text, size, ", and then %s", mishap);
}

static void describe_cause(const snake_game *game, const lineup *who, char *text, size_t size)
{
    const snake_rules *rules = snake_game_rules(game);
    const bool has_faults = who->faults[0] || who->faults[1];
    if (is_duel(game) && !has_faults && snake_game_player(game, 0)->hit == SNAKE_HIT_HEAD_ON) {
        add_clause(text, size, "The snakes", "met head on");
        return;
    }
    for (int32_t player = 0; player < rules->players; player++)
        describe_snake(game, who, player, text, size);

    const bool is_won = snake_game_state(game) == SNAKE_WON;
    if (is_won && snake_game_player(game, 0)->length == snake_game_room(game))
        add_clause(text, size, "The board", "is full");
    else if (is_won)
        add_clause(text, size, "The goal", "is reached");
    else if (rules->limit > 0 && snake_game_moves(game) == rules->limit)
        add_clause(text, size, "Time", "ran out");
    else if (snake_game_state(game) == SNAKE_PLAYING)
        add_clause(text, size, "The game", "was stopped");
}

game_outcome outcome_describe(const snake_game *game, const lineup *who)
{
    game_outcome told = {0};
    describe_winner(game, who, told.winner, sizeof told.winner);
    describe_cause(game, who, told.cause, sizeof told.cause);
    return told;
}
