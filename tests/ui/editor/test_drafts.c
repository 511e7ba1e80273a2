/* stop(), and so each start(), ends the program as a hang-up does. */
#include "keys.h"
#include "suites.h"
#include "support/driver.h"
#include "ui/editor/document.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#define QUESTION "has unsaved changes"
#define ONE_WALL ".......\n.......\n...#...\n.......\n.......\n"

static int32_t walls_in(const char *path)
{
    return count_of(get_file(path), "#");
}

/* Each case draws its last wall after any saving, and is cut off. */
static const struct {
    const char *opened, *keys, *reopened, *file;
    int32_t walls;
} cuts[] = {
    {"a.txt", " ", "./a.txt", "a.txt", 1},
    {"./a.txt", " ", "sub/../a.txt", "a.txt", 1},
    {"a.txt", " ", "link", "a.txt", 1},
    {"link", " ", "a.txt", "a.txt", 1},
    {"a.txt", " ", "here/a.txt", "a.txt", 1},
    {"mine", " ", DATA "maps/mine.txt", DATA "maps/mine.txt", 1},
    {"yard.txt", " ", "here/yard.txt", "yard.txt", 105},
    {"yard.txt", " " SAVE "l ", "yard.txt", "yard.txt", 106},
    {"a.txt", " " SAVE_AS CLEAR "b.txt\rl ", "b.txt", "b.txt", 2},
    {"a.txt", " " SAVE_AS CLEAR "den\rl ", "den", DATA "maps/den.txt", 2},
    {"box", "jj " SAVE "l ", "my-box", DATA "maps/my-box.txt", 106},
    {"box", "jj ", "BOX", DATA "maps/my-box.txt", 105},
    {"odd%20\n\033\377", " ", "./odd%20\n\033\377", "odd%20\n\033\377", 105},
};

START_TEST(a_draft_is_offered_for_its_file_however_that_is_named)
{
    put_file("a.txt", FIELD);
    put_file("sub/a.txt", FIELD);
    put_file(DATA "maps/mine.txt", FIELD);
    ck_assert(symlink("a.txt", "link") == 0 && symlink(".", "here") == 0);
    start(formatted("--edit %s", cuts[_i].opened));
    press(cuts[_i].keys);
    start("--edit sub/a.txt");
    assert_hides(QUESTION);
    start(formatted("--edit %s", cuts[_i].reopened));
    assert_shows(QUESTION);
    assert_hides("changed since");
    press("\r" SAVE);
    ck_assert_int_eq(walls_in(cuts[_i].file), cuts[_i].walls);
    ck_assert_int_eq(files_in(DRAFTS), 0);
}
END_TEST

START_TEST(a_new_level_that_was_saved_has_its_draft_under_its_name)
{
    open_picker();
    press("\r " SAVE "den\rl ");
    start("--edit den");
    press("y" SAVE);
    ck_assert_int_eq(walls_in(DATA "maps/den.txt"), 106);
}
END_TEST

START_TEST(a_draft_follows_a_file_that_was_moved)
{
    put_file("a.txt", FIELD);
    start("--edit a.txt");
    press(" ");
    stop();
    ck_assert_int_eq(rename("a.txt", "b.txt"), 0);
    start("--edit b.txt");
    press("y" SAVE);
    ck_assert_str_eq(get_file("b.txt"), ONE_WALL);
    ck_assert(!file_exists("a.txt"));
}
END_TEST

static const char *const unplayable[] = {
    "ghkrlljj " /* the start is walled in */,
    HOME "f" END "\033[6~ " /* nothing but wall */,
    "o" /* half a portal */,
    "z" CLEAR "1\t" CLEAR "1\r",
};

START_TEST(a_draft_that_is_not_playable_is_restored_as_it_was)
{
    put_file("m", FIELD);
    start("--edit m");
    press(unplayable[_i]);
    press("t");
    assert_shows("Sorry");
    press("\r" HOME);
    char *before = strdup(picture());
    start("--edit m");
    press("y" HOME);
    ck_assert_str_eq(picture(), before);
    free(before);
}
END_TEST

START_TEST(esc_keeps_a_draft_and_the_next_does_not_replace_it)
{
    put_file("m", FIELD);
    start("--edit m");
    press(" ");
    start("--edit m");
    escape();
    press("l l ");
    start("--edit m");
    assert_shows("1 of 2");
    press("l");
    assert_shows("2 of 2");
    escape();
    press("j " SAVE "q");
    ck_assert_int_eq(files_in(DRAFTS), 2);

    int32_t walls = 0;
    for (int32_t i = 0; i < 2; i++) {
        start("--edit m");
        press("y" SAVE "y");
        walls += walls_in("m");
    }
    ck_assert_int_eq(walls, 1 + 2);
    ck_assert_int_eq(files_in(DRAFTS), 0);
}
END_TEST

START_TEST(a_restored_draft_stays_until_it_is_saved_or_discarded)
{
    put_file("m", FIELD);
    start("--edit m");
    press(" ");
    start("--edit m");
    press("yuuu");
    pass(5000);
    const app *ui = start("--edit m");
    press("yql");
    assert_has(ui->report.farewell, "kept in");
    start("--edit m");
    press("y");
    assert_shows("##");
    ck_assert_int_eq(files_in(DRAFTS), 1);
    start("--edit m");
    press("nq");
    ck_assert_int_eq(files_in(DRAFTS), 0);
    ck_assert_str_eq(get_file("m"), FIELD);
}
END_TEST

START_TEST(a_draft_overwrites_later_edits_only_when_told_to)
{
    put_file("m", FIELD);
    start("--edit m");
    press(" ");
    stop();
    put_file("m", "#......\n" FIELD);
    start("--edit m");
    assert_shows("changed since");
    press("yl "); /* and the next hang-up must not forget it */
    start("--edit m");
    press("y" SAVE);
    assert_shows("Something else has changed");
    press("\r");
    ck_assert_str_eq(get_file("m"), "#......\n" FIELD);
    press(SAVE "y");
    assert_has(get_file("m"), "...#...\n....#..\n");
}
END_TEST

static void draw_elsewhere(document *work, const char *name, snake_cell cell)
{
    problem why;
    ck_assert_msg(document_open(work, start(""), name, LEVELS_ANYWHERE, &why), "%s", why.text);
    ck_assert(history_set(&work->edits, cell, SNAKE_MARK_WALL));
    ck_assert(document_keep_now(work));
}

START_TEST(the_draft_of_an_open_editor_is_offered_to_no_other)
{
    document other;
    put_file("m", FIELD);
    draw_elsewhere(&other, "m", 0);
    open_picker();
    assert_hides("Draft");
    start("--edit m");
    assert_hides(QUESTION);
    press(" qn");
    ck_assert_int_eq(files_in(DRAFTS), 1);
    document_close(&other);
    start("--edit m");
    press("y" SAVE);
    assert_has(get_file("m"), "#......\n");
}
END_TEST

START_TEST(a_draft_that_another_editor_has_just_taken_is_left_to_it)
{
    document other;
    draft_list kept;
    problem why;
    put_file("m", FIELD);
    start("--edit m");
    press(" ");
    app *ui = start("--edit m");
    ck_assert(drafts_list(&kept, NULL, &why) && document_open_draft(&other, ui, kept.drafts, &why));
    press(_i == 0 ? "y" : "n");
    assert_shows("another editor");
    ck_assert_int_eq(files_in(DRAFTS), 1);
    document_close(&other);
    draft_list_free(&kept);
}
END_TEST

START_TEST(two_new_levels_cut_off_together_each_keep_a_draft)
{
    document first;
    document second;
    draw_elsewhere(&first, "", 40);
    draw_elsewhere(&second, "", 41);
    document_close(&first);
    document_close(&second);
    open_picker();
    ck_assert_int_eq(count_of(picture(), "Draft: new level"), 2);
    press(END "\r" SAVE "one\rq" END "\r" SAVE "two\rq");
    assert_hides("Draft");
    ck_assert_str_ne(get_file(DATA "maps/one.txt"), get_file(DATA "maps/two.txt"));
}
END_TEST

START_TEST(an_orphan_is_listed_and_can_be_saved_or_discarded)
{
    put_file("gone.txt", FIELD);
    start("--edit gone.txt");
    press(" ");
    stop();
    ck_assert_int_eq(unlink("gone.txt"), 0);
    open_picker();
    click(picture_find(picture(), "Draft: gone"));
    pass(0);
    assert_shows("There is no file");
    assert_shows("7x5");
    press("x\r");
    ck_assert_int_eq(files_in(DRAFTS), 1);
    press(_i == 0 ? "xy" : "\r" SAVE "q");
    assert_hides("Draft");
    ck_assert_str_eq(get_file("gone.txt"), _i == 0 ? "" : ONE_WALL);
    ck_assert_int_eq(files_in(DRAFTS), 0);
}
END_TEST

START_TEST(a_damaged_draft_is_listed_with_its_fault)
{
    put_file(DRAFTS "/x-1.txt", "; snake-draft 0 x \n##?#\n####\n");
    open_picker();
    press(END);
    pass(0);
    assert_shows("'?'");
    press("\r");
    assert_shows(":2:3:");
    press("\rxy");
    ck_assert_int_eq(files_in(DRAFTS), 0);
}
END_TEST

/* Draws, with so long between keys, and is killed once a draft has reached the disk. */
static void draw_until_killed(int32_t keys, int32_t gap_ms)
{
    const pid_t child = fork();
    if (child == 0) {
        start("--edit m");
        press(" ");
        for (int32_t i = 0; i < keys; i++) {
            pass(gap_ms);
            press(i % 2 ? "h" : "l");
        }
        for (int32_t waited = 0; waited < 3000 && files_in(DRAFTS) == 0; waited++)
            poll(NULL, 0, 1);
        raise(SIGKILL);
    }
    int status = 0;
    ck_assert(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
}

START_TEST(a_kill_loses_nothing_older_than_a_pause_or_three_seconds)
{
    put_file("m", FIELD);
    if (_i == 0)
        draw_until_killed(1, 500);
    else
        draw_until_killed(30, 100);
    start("--edit m");
    press("y" SAVE);
    ck_assert_str_eq(get_file("m"), ONE_WALL);
}
END_TEST

START_TEST(the_user_hears_when_no_draft_can_be_kept)
{
    put_file("m", FIELD);
    put_file(DRAFTS, "a file in the way");
    const app *ui = start("--edit m");
    press(" ");
    for (int32_t waited = 0; waited < 3000 && !ui->display.notice[0]; waited++) {
        pass(500);
        poll(NULL, 0, 1);
    }
    assert_shows("No draft can be kept");
    press("ql");
    assert_shows("Sorry");
    stop();
    assert_has(ui->report.trouble.text, "unsaved changes are lost");
}
END_TEST

START_TEST(without_a_home_the_draft_is_in_the_current_folder)
{
    put_file("m", FIELD);
    put_file("notes-12345678.txt", FIELD);
    unsetenv("HOME");
    start("--edit m");
    press(" ");
    open_picker();
    ck_assert_int_eq(count_of(picture(), "Draft"), 1);
    start("--edit m");
    press("y" SAVE);
    ck_assert_str_eq(get_file("m"), ONE_WALL);
}
END_TEST

/* As version 1.0 did for a path that was typed as `typed`. */
static void put_released_copy(const char *name, const char *typed, const char *text)
{
    char folder[PATH_SIZE];
    ck_assert(getcwd(folder, sizeof folder));
    uint32_t hash = 0;
    for (const char *c = formatted("%s/%s", folder, typed); *c; c++)
        hash = hash * 31 + (unsigned char)*c;
    put_file(formatted(DRAFTS "/%s-%08x.txt", name, (unsigned)hash), text);
}

START_TEST(a_copy_from_version_1_0_is_offered_for_its_file)
{
    put_file("a.txt", FIELD);
    ck_assert_int_eq(utime("a.txt", &(struct utimbuf){1000, 1000}), 0);
    put_released_copy("a", _i == 0 ? "a.txt" : "./a.txt", ONE_WALL);
    put_released_copy("a", "elsewhere/a.txt", "####\n#..#\n####\n");
    start("--edit a.txt");
    assert_hides("1 of");
    press("y" SAVE);
    ck_assert_str_eq(get_file("a.txt"), ONE_WALL);
    open_picker();
    ck_assert_int_eq(count_of(picture(), "Draft: a"), 1);
}
END_TEST

START_TEST(a_copy_from_version_1_0_asks_before_it_overwrites_a_newer_file)
{
    put_released_copy("a", "a.txt", ONE_WALL);
    put_file("a.txt", FIELD);
    start("--edit a.txt");
    press("y" SAVE);
    assert_shows("Something else has changed");
}
END_TEST

START_TEST(copies_of_builtin_and_new_levels_from_version_1_0_are_offered)
{
    put_released_home();
    put_file(DRAFTS "/new-00000000.txt", ONE_WALL);
    char *copy = strdup(get_file(DRAFTS "/gates-00000000.txt"));
    start("--edit gates");
    press("y" SAVE);
    ck_assert_str_eq(get_file(DATA "maps/my-gates.txt"), copy);
    open_picker();
    press(END "\r" SAVE "den\r");
    ck_assert_str_eq(get_file(DATA "maps/den.txt"), ONE_WALL);
    ck_assert_int_eq(files_in(DRAFTS), 0);
    free(copy);
}
END_TEST

void add_drafts_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_draft_is_offered_for_its_file_however_that_is_named, 0,
                        COUNT(cuts));
    tcase_add_test(tests, a_new_level_that_was_saved_has_its_draft_under_its_name);
    tcase_add_test(tests, a_draft_follows_a_file_that_was_moved);
    tcase_add_loop_test(tests, a_draft_that_is_not_playable_is_restored_as_it_was, 0,
                        COUNT(unplayable));
    tcase_add_test(tests, esc_keeps_a_draft_and_the_next_does_not_replace_it);
    tcase_add_test(tests, a_restored_draft_stays_until_it_is_saved_or_discarded);
    tcase_add_test(tests, a_draft_overwrites_later_edits_only_when_told_to);
    tcase_add_test(tests, the_draft_of_an_open_editor_is_offered_to_no_other);
    tcase_add_loop_test(tests, a_draft_that_another_editor_has_just_taken_is_left_to_it, 0, 2);
    tcase_add_test(tests, two_new_levels_cut_off_together_each_keep_a_draft);
    tcase_add_loop_test(tests, an_orphan_is_listed_and_can_be_saved_or_discarded, 0, 2);
    tcase_add_test(tests, a_damaged_draft_is_listed_with_its_fault);
    tcase_add_loop_test(tests, a_kill_loses_nothing_older_than_a_pause_or_three_seconds, 0, 2);
    tcase_add_test(tests, the_user_hears_when_no_draft_can_be_kept);
    tcase_add_test(tests, without_a_home_the_draft_is_in_the_current_folder);
    tcase_add_loop_test(tests, a_copy_from_version_1_0_is_offered_for_its_file, 0, 2);
    tcase_add_test(tests, a_copy_from_version_1_0_asks_before_it_overwrites_a_newer_file);
    tcase_add_test(tests, copies_of_builtin_and_new_levels_from_version_1_0_are_offered);
}
