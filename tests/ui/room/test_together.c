#include "suites.h"
#include "support/crowd.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *who(const char *options)
{
    const outcome *result = run_snake("--who %s", options);
    ck_assert_int_eq(result->status, 0);
    return result->out;
}

START_TEST(two_people_see_each_other_and_each_saves_one_score_with_its_replay)
{
    ck_assert_str_eq(who(""), "");
    pty *ada = crowd_start("snake " FEAST " --name Ada --record ada.replay");
    crowd_expect_that(ada, has_snake(ada));
    pty *bob = crowd_start_on((pty){.width = 120, .height = 30},
                              "snake --mode arena --name Bob --theme mono");
    crowd_expect(bob, "Ada");
    crowd_expect(bob, "X");
    ck_assert_str_eq(who(""), "arena: Ada, Bob\n");
    crowd_expect_that(bob, has_points(ada) && has_points(bob));

    leave(ada);
    crowd_expect_that(bob, strcmp(who(""), "arena: Bob\n") == 0);
    expect_moves(bob, 3);
    const pid_t server = server_of(NULL);
    leave(bob);
    ck_assert_int_eq(scores_of("Ada"), 1);
    ck_assert_int_eq(scores_of("Bob"), 1);
    assert_has(run_snake("--verify ada.replay")->out, "ada.replay: ok");
    assert_has(get_file("ada.replay"), "Bob");
    crowd_expect_that(bob, is_gone(server));
    ck_assert_str_eq(who(""), "");
    crowd_disperse(NULL);
}
END_TEST

static int64_t score_shown(pty *term)
{
    const char *score = strstr(pty_text(term), "Score ");
    return score ? strtol(score + strlen("Score "), NULL, 10) : -1;
}

START_TEST(whoever_comes_back_has_their_points_and_one_row_and_a_newcomer_has_none)
{
    pty *bob = crowd_start("snake --mode arena --food 300 --speed 4 --name Bob");
    crowd_expect_that(bob, has_snake(bob));
    pty *ada = crowd_start("snake --mode arena --name Ada");
    crowd_expect_that(ada, has_points(ada));
    leave(ada);
    crowd_expect(bob, "Ada left");

    pty *cy = crowd_start("snake --mode arena --name Cy");
    crowd_expect_that(cy, score_shown(cy) >= 0);
    ck_assert_int_eq(score_shown(cy), 0);
    ada = crowd_start("snake --mode arena --name Ada");
    crowd_expect_that(ada, has_snake(ada));
    ck_assert_int_gt(score_shown(ada), 0); /* and it has not moved yet */
    leave(ada);
    ck_assert_int_eq(scores_of("Ada"), 1);
    crowd_disperse(NULL);
}
END_TEST

START_TEST(an_arena_waits_for_its_only_player_to_come_back_from_the_menu)
{
    pty *ada = crowd_start("snake --room den --food 300 --speed 4 --name Ada");
    crowd_expect_that(ada, has_points(ada));
    const pid_t server = server_of("den");
    pty_send(ada, "\033");
    crowd_expect(ada, "Leave the room?");
    pty_send(ada, "y");
    crowd_expect(ada, "Friends");
    ck_assert_str_eq(who(""), "");
    pty_send(ada, "\033[Hjjj\r");
    crowd_expect(ada, "nobody just now");
    const spot row = picture_find(pty_text(ada), "nobody just now");
    pty_send(ada, formatted("\033[<0;%d;%dM\r", (int)row.x + 1, (int)row.y + 1));
    crowd_expect_that(ada, has_snake(ada));
    ck_assert_int_gt(score_shown(ada), 0); /* and it has not moved yet */
    ck_assert_int_eq(server_of("den"), server);
    crowd_disperse(NULL);
}
END_TEST

START_TEST(a_new_room_warms_up_until_its_opener_starts_the_match)
{
    pty *ada = crowd_start("snake --name Ada");
    crowd_expect(ada, "Friends");
    pty_send(ada, "\033[Hjjj\r");
    crowd_expect(ada, "New room");
    const spot row = picture_find(pty_text(ada), "New room");
    pty_send(ada, formatted("\033[<0;%d;%dM\r", (int)row.x + 1, (int)row.y + 1));
    crowd_expect(ada, "even");
    pty_send(ada, "\r");
    crowd_expect(ada, "Warm-up until you press Enter");
    pty *bob = crowd_start("snake --room den --name Bob");
    crowd_expect(bob, "Warm-up until Ada starts");
    ck_assert_str_eq(who(""), "den: Ada, Bob\n");

    leave(ada);
    ck_assert_str_eq(get_file(DATA "scores"), "");
    crowd_expect(bob, "Warm-up until you press Enter");
    pty_send(bob, "\r");
    crowd_expect(bob, "Get ready");
    crowd_expect(bob, "2:5");
    crowd_disperse(NULL);
}
END_TEST

START_TEST(a_digit_says_a_phrase_unless_the_player_steers_with_the_keypad)
{
    pty *ada = crowd_start("snake --mode arena --speed 2 --name Ada --theme mono");
    crowd_expect_that(ada, has_snake(ada));
    pty *bob = crowd_start("snake --mode arena --name Bob --theme mono");
    crowd_expect_that(bob, has_snake(bob));
    pty_send(bob, "821");
    pty_send(ada, "2");
    crowd_expect(bob, "Ada: Nice!");
    crowd_expect(ada, "Bob: Hi!");
    ck_assert(!pty_shows(ada, "Bob: Nice!"));
    crowd_disperse(NULL);
}
END_TEST

/* In a blockade each move is a point. Neither steers, and the snakes are alike but for their seats,
 * which they exchange after each round. */
START_TEST(two_players_of_one_account_are_both_saved_and_play_again)
{
    put_file("lane", "########\n#..>...#\n#......#\n#....>.#\n########\n");
    pty *ada = crowd_start("snake --room den --mode blockade -m lane --speed 20 --name Ada");
    crowd_expect(ada, "Waiting for a rival");
    pty *bob = crowd_start("snake --room den --name Bob");
    for (int32_t round = 0; round < 4; round++) {
        crowd_expect(ada, "End of the round");
        crowd_expect_that(ada, !pty_shows(ada, "End of the round"));
    }
    crowd_expect(ada, "You win");
    crowd_expect(bob, "Ada wins by");
    crowd_expect_that(bob, scores_of("Ada") == 1 && scores_of("Bob") == 1);
    ck_assert(!pty_shows(ada, "rank") && !pty_shows(bob, "rank"));
    crowd_expect(bob, "1 win");
    pty_send(bob, "\r");
    crowd_expect(ada, "Bob is ready for another");
    pty_send(ada, "\r");
    crowd_expect(bob, "Starts in");
    crowd_disperse(NULL);
}
END_TEST

START_TEST(nobody_can_pause_and_q_asks_first)
{
    pty *ada = crowd_start("snake --mode arena --speed 20");
    crowd_expect_that(ada, has_snake(ada));
    pty_send(ada, "p\033[O");
    crowd_expect(ada, "Nobody can pause");
    expect_moves(ada, 5);
    pty_send(ada, "q");
    crowd_expect(ada, "Leave the room?");
    expect_moves(ada, 5);
    pty_send(ada, "n");
    crowd_expect_that(ada, !pty_shows(ada, "Leave the room?"));
    ck_assert(!ada->ended);
    crowd_disperse(NULL);
}
END_TEST

START_TEST(a_watcher_has_no_snake_and_no_score)
{
    pty *eve = crowd_start("snake --watch --room den --name Eve --theme mono");
    crowd_expect(eve, "Waiting for somebody to open");
    pty *ada = crowd_start("snake " FEAST " --room den --name Ada");
    crowd_expect(eve, "X");
    pty_send(eve, UP LEFT);
    crowd_expect_that(ada, has_points(ada));
    ck_assert_str_eq(who(""), "den: Ada; watching: Eve\n");
    ck_assert(!has_snake(eve));
    pty_send(eve, "q");
    ck_assert_int_eq(pty_finish(eve), 0);
    ck_assert_int_eq(scores_of("Eve"), 0);
    crowd_disperse(NULL);
}
END_TEST

/* Nobody steers, and the second snake is always the nearer to a wall in the first round. */
START_TEST(the_first_players_game_for_two_holds)
{
    const char *mode = _i == 0 ? "duel" : "blockade";
    put_file("lane", "name = Lane\n##############\n#..>.........#\n#............#\n"
                     "#..........>.#\n##############\n");
    pty *ada = crowd_start("snake --room den --mode %s -m lane --speed 20 --name Ada", mode);
    crowd_expect(ada, "Waiting for a rival");
    crowd_expect(ada, "snake --room den");
    pty *bob = crowd_start("snake --room den --mode arena --name Bob");
    crowd_expect(bob, formatted("already plays %s on Lane at speed 20", mode));
    assert_has(who(""), formatted("den (%s): Ada, Bob\n", mode));
    crowd_expect(ada, "Ada takes the round");
    crowd_expect(bob, "Ada takes the round");
    leave(ada);
    crowd_expect(bob, "Ada has left");
    crowd_disperse(NULL);
}
END_TEST

START_TEST(a_mode_for_one_gives_the_arena_and_says_so)
{
    pty *ada = crowd_start("snake --room den --mode daily");
    crowd_expect(ada, "daily is for one player; this room plays arena");
    crowd_disperse(NULL);
}
END_TEST

/* The key is a move and a half late, and the snake is two cells further by then. */
START_TEST(a_turn_over_a_slow_link_lands_where_the_head_was_seen)
{
    put_box("field", "", 36, 20, 5, 4);
    pty *ada = crowd_start_on((pty){.round_trip = 300 * MILLISECOND},
                              "snake --room den --mode duel -m field --speed 5 --theme mono");
    crowd_expect(ada, "Waiting for a rival");
    crowd_start("snake --room den");
    crowd_expect(ada, "Starts in");
    const spot start = picture_head(pty_text(ada));
    crowd_expect_that(ada, picture_head(pty_text(ada)).x > start.x + 4);
    const spot seen = picture_head(pty_text(ada));
    pty_send(ada, DOWN);
    crowd_expect_that(ada, picture_head(pty_text(ada)).y > seen.y + 4);
    ck_assert_msg(picture_head(pty_text(ada)).x == seen.x, "it was seen in column %d:\n%s",
                  (int)seen.x, pty_text(ada));
    crowd_disperse(NULL);
}
END_TEST

START_TEST(twenty_who_arrive_at_once_fill_three_rooms)
{
    enum { PEOPLE = 20 };
    pty *people[PEOPLE];
    for (int32_t i = 0; i < PEOPLE; i++)
        people[i] = crowd_start("snake --mode arena --speed 2 --theme mono --name guest");
    for (int32_t i = 0; i < PEOPLE; i++)
        crowd_expect_that(people[i], has_snake(people[i]));
    const char *rooms = who("");
    ck_assert_int_eq(count_of(rooms, "guest"), PEOPLE);
    ck_assert_int_eq(count_of(rooms, "\n"), 3);
    ck_assert_int_eq(count_of(strstr(rooms, "arena 3: "), "guest"), 4);
    crowd_disperse(NULL);
}
END_TEST

START_TEST(a_shared_folder_shows_each_players_account)
{
    ck_assert_int_eq(mkdir("hall", 0700), 0);
    pty *ada = crowd_start("snake --room ./hall --name Ada");
    crowd_expect_that(ada, has_snake(ada));
    assert_has(who("--room hall/"), " (Ada)\n");
    ck_assert_str_eq(who(""), "");
    struct stat status;
    ck_assert_int_eq(stat("hall/snake-room.1", &status), 0);
    ck_assert_int_eq(status.st_mode & 0777, 0666);
    crowd_disperse("./hall");
    ck_assert_int_eq(files_in("hall"), 0);
}
END_TEST

START_TEST(a_room_that_cannot_be_had_is_refused_with_the_reason)
{
    static const struct {
        const char *options, *reason;
    } cases[] = {
        {"--kiosk --name Ada --room ./", "folder"},
        {"--room no/such", "no/such"},
        {"--room .hidden", "a room's name"},
        {"--room den -m tiny", "tiny"},
    };
    put_file("tiny", "####\n#..#\n####\n");
    pty *term = crowd_start("snake %s", cases[_i].options);
    ck_assert_int_ne(pty_finish(term), 0);
    assert_has(term->output, cases[_i].reason);
    crowd_disperse(NULL);
}
END_TEST

START_TEST(random_keys_and_resizes_harm_nobody_in_a_room)
{
    static const char *const keys[] = {UP,   DOWN,  LEFT,   RIGHT,    UP,  DOWN,
                                       LEFT, RIGHT, "\r",   "p",      "?", "m",
                                       "r",  "qn",  "\014", "\033[O", " ", "\033[<0;9;9M"};
    const char *options = _i == 0 ? "--mode arena" : "--mode blockade -m pocket";
    enum { PEOPLE = 3 };
    pty *people[PEOPLE];
    for (int32_t i = 0; i < PEOPLE; i++) {
        people[i] = crowd_start("snake --room den --speed 60 %s", options);
        crowd_expect(people[i], "Room den");
    }
    unsigned seed = 1;
    for (int32_t step = 0; step < 350; step++) {
        pty *term = people[rand_r(&seed) % PEOPLE];
        const char *pressed = keys[rand_r(&seed) % COUNT(keys)];
        if (rand_r(&seed) % 12 == 0)
            pty_resize(term, 20 + rand_r(&seed) % 120, 8 + rand_r(&seed) % 40);
        else
            pty_send(term, pressed);
        crowd_pump();
    }
    for (int32_t i = 0; i < PEOPLE; i++) {
        pty_resize(people[i], 80, 24);
        ck_assert_msg(!people[i]->ended, "%s", pty_text(people[i]));
        pty_send(people[i], "qy");
        ck_assert_int_eq(pty_finish(people[i]), 0);
    }
    crowd_disperse(NULL);
}
END_TEST

void add_together_tests(TCase *tests)
{
    tcase_add_test(tests, two_people_see_each_other_and_each_saves_one_score_with_its_replay);
    tcase_add_test(tests, whoever_comes_back_has_their_points_and_one_row_and_a_newcomer_has_none);
    tcase_add_test(tests, an_arena_waits_for_its_only_player_to_come_back_from_the_menu);
    tcase_add_test(tests, a_new_room_warms_up_until_its_opener_starts_the_match);
    tcase_add_test(tests, a_digit_says_a_phrase_unless_the_player_steers_with_the_keypad);
    tcase_add_test(tests, two_players_of_one_account_are_both_saved_and_play_again);
    tcase_add_test(tests, nobody_can_pause_and_q_asks_first);
    tcase_add_test(tests, a_watcher_has_no_snake_and_no_score);
    tcase_add_loop_test(tests, the_first_players_game_for_two_holds, 0, 2);
    tcase_add_test(tests, a_mode_for_one_gives_the_arena_and_says_so);
    tcase_add_test(tests, a_turn_over_a_slow_link_lands_where_the_head_was_seen);
    tcase_add_test(tests, twenty_who_arrive_at_once_fill_three_rooms);
    tcase_add_test(tests, a_shared_folder_shows_each_players_account);
    tcase_add_loop_test(tests, a_room_that_cannot_be_had_is_refused_with_the_reason, 0, 4);
    tcase_add_loop_test(tests, random_keys_and_resizes_harm_nobody_in_a_room, 0, 2);
}
