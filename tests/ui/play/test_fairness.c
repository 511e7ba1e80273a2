/* The same keys, pressed after the same frames, give the same game on any link.
 *
 * A player makes up keys while playing at the console, and notes the frame that each followed. The
 * same keys are then pressed at a terminal that gets every frame late, and whose keys and answers
 * arrive later still. On a faulty link some answers are also lost, doubled or overtaken. */
#include "suites.h"
#include "support/boards.h"
#include "support/driver.h"
#include "ui/play/state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES = 120, MOST_KEYS = 1024, MOST_UNDER_WAY = 4096 };

/* What a player can tell from a frame. */
typedef enum { PLAY_WAITING, PLAY_MOVING, PLAY_PAUSED, PLAY_BETWEEN_ROUNDS, PLAY_OVER } play_state;

static play_state state_of(const play *game)
{
    if (play_has_ended(game))
        return PLAY_OVER;
    if (game->game.state != SESSION_RUNNING)
        return game->game.state == SESSION_PAUSED ? PLAY_PAUSED : PLAY_WAITING;
    return play_is_under_way(game) ? PLAY_MOVING : PLAY_BETWEEN_ROUNDS;
}

typedef struct {
    int32_t round;
    int64_t frame;
    int32_t percent; /* of a move, after the frame appears */
    char key;
} scripted_key;

typedef struct {
    scripted_key keys[MOST_KEYS];
    int32_t count;
} script;

/* A frame on its way down, or a key or an answer on its way up. */
typedef struct {
    nanos due;
    play_state state;
    int64_t frame;
    bool asks;
    int32_t number; /* of the question, or of the answer */
    char key;       /* 0 for an answer */
} parcel;

typedef struct {
    parcel parcels[MOST_UNDER_WAY];
    int32_t first, count;
} pipeline;

typedef struct {
    app *ui;
    script *keys;
    bool makes_up_keys;
    uint64_t dice;
    int32_t round_trip_ms, jitter_ms;
    bool faulty;
    int32_t lost_in_a_row;
    int32_t stale_number; /* of an answer that is yet to come again, or 0 */
    pipeline down, up;

    /* The player. */
    int32_t round;
    int64_t frame; /* the furthest that they have seen in this round */
    nanos frame_at;
    play_state state;
    int32_t next_key;
    bool pausing;
} bench;

static const play *game_on(const bench *test)
{
    return (const play *)test->ui->screens.top;
}

static nanos first_due(const pipeline *line)
{
    return line->count > 0 ? line->parcels[line->first].due : NEVER;
}

/* Parcels stay in order, however their delays differ. */
static void post(bench *test, pipeline *line, parcel sent)
{
    const int32_t delay_ms = test->round_trip_ms + roll(&test->dice, test->jitter_ms + 1);
    sent.due = test->ui->clock.now + delay_ms * MILLISECOND / 2;
    ck_assert_int_lt(line->count, MOST_UNDER_WAY);
    line->parcels[(line->first + line->count++) % MOST_UNDER_WAY] = sent;
}

static parcel take(pipeline *line)
{
    const parcel first = line->parcels[line->first];
    line->first = (line->first + 1) % MOST_UNDER_WAY;
    line->count--;
    return first;
}

static void send_frame(bench *test)
{
    const play *game = game_on(test);
    const snake_game *shown = game->game.timeline.shown;
    if (play_is_under_way(game) && snake_game_state(shown) != SNAKE_PLAYING)
        ck_abort_msg("an ending is shown before it is settled");
    if (play_is_under_way(game) && (test->ui->sound.cues & (CUE_OVER | CUE_WIN)))
        ck_abort_msg("an ending is heard before it is settled");
    test->ui->sound.cues = 0;
    post(test, &test->down,
         (parcel){.state = state_of(game),
                  .frame = snake_game_moves(shown),
                  .asks = link_take_unsent(&test->ui->link) > 0,
                  .number = link_newest_number(&test->ui->link)});
}

/* ---- The player ---- */

static void add_key(bench *test, int32_t percent, char letter)
{
    ck_assert_int_lt(test->keys->count, MOST_KEYS);
    test->keys->keys[test->keys->count++] =
        (scripted_key){test->round, test->frame, percent, letter};
}

static void make_up_keys(bench *test)
{
    static const char *const letters[] = {"kljh", "wdsa"};
    const session *game = &game_on(test)->game;
    int32_t percent = 0;
    for (int32_t person = 0; person < session_people(game); person++) {
        const snake_dir heading = snake_game_player(game->timeline.shown, person)->heading;
        const snake_dir turn = wander(game->timeline.shown, person, &test->dice);
        const bool turns =
            turn != SNAKE_AHEAD && turn != heading && turn != snake_dir_reverse(heading);
        if (turns || test->state == PLAY_WAITING)
            add_key(test, percent += 1 + roll(&test->dice, 22),
                    letters[person][turns ? turn : heading]);
        if (turns && roll(&test->dice, 6) == 0) /* a quick second turn, or a slip */
            add_key(test, percent += 1 + roll(&test->dice, 22),
                    letters[person][roll(&test->dice, 4)]);
    }
    if (test->frame == FRAMES || roll(&test->dice, 25) == 0)
        add_key(test, percent + 5, 'p');
}

static nanos key_due(const bench *test)
{
    const scripted_key *next = &test->keys->keys[test->next_key];
    if (test->next_key == test->keys->count || test->pausing || next->round != test->round ||
        next->frame > test->frame)
        return NEVER;
    const int32_t fastest = snake_game_speed(game_on(test)->game.timeline.shown) + 1;
    return test->frame_at + SECOND / fastest * next->percent / 100;
}

static void press_next_key(bench *test)
{
    const char letter = test->keys->keys[test->next_key++].key;
    test->pausing = letter == 'p';
    post(test, &test->up, (parcel){.key = letter});
}

/* Nothing can tell the frame of a key that follows a lost answer. So answers are lost only where
 * no key follows before the next one, and not for so long that the game would pause. */
static void send_answer(bench *test, parcel frame)
{
    const scripted_key *next = &test->keys->keys[test->next_key];
    const bool may_fail = test->faulty && frame.number != LINK_UNNUMBERED;
    const bool may_be_lost = may_fail && frame.frame > test->frame && next->round == test->round &&
                             next->frame > frame.frame && test->lost_in_a_row < 2;
    if (may_be_lost && roll(&test->dice, 3) > 0) {
        test->lost_in_a_row++;
    } else {
        test->lost_in_a_row = 0;
        post(test, &test->up, (parcel){.number = frame.number});
        if (test->stale_number)
            post(test, &test->up, (parcel){.number = test->stale_number});
    }
    if (may_fail && (!test->stale_number || roll(&test->dice, 4) == 0))
        test->stale_number = frame.number;
}

/* False once there is no more to play. */
static bool see(bench *test, parcel frame)
{
    /* Jitter can bring a frame early, and a key that follows the one before must not wait for it.
     */
    while (frame.asks && !test->makes_up_keys && key_due(test) != NEVER)
        press_next_key(test);
    if (frame.asks)
        send_answer(test, frame);

    const play_state before = test->state;
    test->state = frame.state;
    if (frame.state == PLAY_PAUSED && before != PLAY_PAUSED) {
        ck_assert_msg(test->pausing, "the game has paused by itself");
        post(test, &test->up, (parcel){.key = 'p'});
    }
    if (before == PLAY_PAUSED && frame.state != PLAY_PAUSED)
        test->pausing = false;
    if (frame.state == PLAY_BETWEEN_ROUNDS && before != PLAY_BETWEEN_ROUNDS) {
        test->round++;
        test->frame = frame.frame - 1;
        test->pausing = false;
    }
    const bool steerable = frame.state == PLAY_WAITING || frame.state == PLAY_MOVING;
    if (steerable && !test->pausing && frame.frame > test->frame) {
        test->frame = frame.frame;
        test->frame_at = test->ui->clock.now;
        if (test->makes_up_keys)
            make_up_keys(test);
    }
    return frame.state != PLAY_OVER && !(frame.state == PLAY_PAUSED && frame.frame >= FRAMES);
}

/* ---- A whole game ---- */

static bool take_next_event(bench *test)
{
    app *ui = test->ui;
    const nanos due = min_of(min_of(first_due(&test->down), first_due(&test->up)),
                             min_of(key_due(test), app_due(ui)));
    if (due == NEVER)
        return false;
    if (due > ui->clock.now)
        ui->clock.now = due;
    if (first_due(&test->down) == due)
        return see(test, take(&test->down));
    if (key_due(test) == due) {
        press_next_key(test);
        return true;
    }
    if (first_due(&test->up) == due) {
        const parcel arrived = take(&test->up);
        if (arrived.key)
            press(formatted("%c", arrived.key));
        else
            answer_question(arrived.number);
    } else {
        pass(0);
    }
    send_frame(test);
    return true;
}

/* The turns and the score, without the checks, which depend on the game's id. free() it. */
static char *play_through(bench *test, const char *arguments)
{
    remove("r");
    test->ui = start(formatted("%s --record r", arguments));
    test->frame = -1;
    link_start(&test->ui->link, test->ui->clock.now);
    send_frame(test);
    while (take_next_event(test) && test->ui->clock.now < 300 * SECOND)
        continue;
    stop();
    char *turns = strdup(strstr(get_file("r"), "\nmoves = "));
    for (char *end = strchr(turns + 1, '\n'); end; end = strchr(end + 1, '\n'))
        memset(end - 8, '-', 8);
    return turns;
}

static const char *const games[] = {
    "-m box",
    "-m thimble --food 3",
    "-m gates --mode arcade --food 9",
    "-m box --mode duel",
    "-m thimble --mode blockade",
    "-m box --mode duel --rival hard",
    "-m thimble --mode duel --rival easy",
    "-m portals.txt --food 5",
};

enum { GAMES_EACH = 12 };

/* Whether a game on that link comes out as it does at the console. */
static bool comes_out_the_same(const char *options, uint64_t seed, int32_t ms, int32_t jitter_ms)
{
    static const int32_t speeds[] = {4, 8, 15, 30};
    char arguments[128];
    snprintf(arguments, sizeof arguments, "%s -s %d --seed %d", options, (int)speeds[seed % 4],
             (int)seed);
    put_file("portals.txt",
             "portals = A\n#########\n#.>....A#\n#.......#\n#.A.....#\n#.......#\n#########\n");
    script *keys = calloc(1, sizeof *keys);
    bench *test = calloc(1, sizeof *test);
    *test = (bench){.keys = keys, .makes_up_keys = true, .dice = seed};
    char *near = play_through(test, arguments);
    *test = (bench){.keys = keys,
                    .dice = seed,
                    .round_trip_ms = ms,
                    .jitter_ms = jitter_ms,
                    .faulty = seed % 3 == 0};
    char *far = play_through(test, arguments);
    const bool same = strcmp(near, far) == 0;
    free(near);
    free(far);
    free(keys);
    free(test);
    return same;
}

START_TEST(the_same_keys_give_the_same_game_on_any_link)
{
    for (uint64_t seed = 0; seed < GAMES_EACH; seed++) {
        uint64_t dice = seed + 100 * (uint64_t)_i;
        const int32_t ms = 30 + roll(&dice, 700);
        const int32_t jitter_ms = roll(&dice, 2) * roll(&dice, 250);
        ck_assert_msg(comes_out_the_same(games[_i], seed, ms, jitter_ms),
                      "%s differs with seed %d at %d ms and %d of jitter", games[_i], (int)seed,
                      (int)ms, (int)jitter_ms);
    }
}
END_TEST

START_TEST(without_rewinding_they_do_not)
{
    for (uint64_t seed = 0; seed < 4; seed++)
        ck_assert(!comes_out_the_same("-m box --lag 0", seed, 300, 0));
}
END_TEST

void add_fairness_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_same_keys_give_the_same_game_on_any_link, 0, COUNT(games));
    tcase_add_test(tests, without_rewinding_they_do_not);
}
