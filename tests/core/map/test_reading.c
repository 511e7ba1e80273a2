#include "samples.h"
#include "suites.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

START_TEST(a_board_is_the_same_however_it_is_saved)
{
    snake_map *map = map_of(spellings[_i]);
    snake_map *plain = map_of(PLAIN);
    ck_assert_str_eq(cells_of(map), "#####/#.>.#/#...#/#####");
    ck_assert(snake_map_id(map) == snake_map_id(plain));
    snake_map_set_mark(plain, 6, SNAKE_MARK_WALL);
    ck_assert(snake_map_id(map) != snake_map_id(plain));
    snake_map_free(map);
    snake_map_free(plain);
}
END_TEST

static const struct {
    const char *text, *cells;
} drawings[] = {
    {"###\n#\n\n###\n", "###/#../.../###"},
    {"  #\n #  #\n", ".#../#..#"},
    {"start\n    \n @  \n    \nend\n", "..../.@../...."},
    {"000\n", "..."},
    {". . . .\n. # > .\n", "..../.#>."},
    {"# # # #\n#     #\n  >\n#     #\n#     #\n# # # #\n", "####/#..#/.>../#..#/#..#/####"},
    /* Pillars and stripes, whose blanks are floor. */
    {"# # #\n\n# # #\n\n# # #\n", "#.#.#/...../#.#.#/...../#.#.#"},
    {"# # #\n\n# > #\n\n# # #\n", "#.#.#/...../#.>.#/...../#.#.#"},
    {"# # #\n # #\n# # #\n", "#.#.#/.#.#./#.#.#"},
    {"# # #\n# # #\n# # #\n", "#.#.#/#.#.#/#.#.#"},
    {"#   #   #\n#   #   #\n#   #   #\n", "#...#...#/#...#...#/#...#...#"},
    {". # # # .\n\n  # # #\n", "..#.#.#../........./..#.#.#.."},
    {". . . .\n.     .\n. #   .\n.     .\n.     .\n. . . .\n",
     "......./......./..#..../......./......./......."},
    {"# # #\n#.  #\n# # #\n", "#.#.#/#...#/#.#.#"},
    /* Two boards with only floor between them are one level, with or without a portal. */
    {"####\n#>.#\n####\n\n####\n#.<#\n####\n", "####/#>.#/####/..../####/#.<#/####"},
    {"portals = A\n####\n#A.#\n####\n\n####\n#.A#\n####\n", "####/#A.#/####/..../####/#.A#/####"},
    {"1,0,,1\n1,,0,1\n", "#..#/#..#"},
    {"1,,1\n,,\n1,,1\n", "#.#/.../#.#"},
    {",,,\n,1,,\n,,,1\n,,,\n", "..../.#../...#/...."},
    {"1,0,,1\n1,,0,1\n,,,\n", "#..#/#..#"},
    {";;1\n1;;\n;1;1\n", "..#/#../.##"},
    {"XXX\nX X\nX X\nXXX\n", "###/#.#/#.#/###"},
    {"wall = X\nXXX\n...\n", "###/..."},
    {"floor = 1\nwall = 0\n0110\n", "#..#"},
    {"Maze1,,,,\n1,0,0,0,1\n", "#...#"},
    {",Box 10,\n1,0,0\n", "#.."},
    {"|  |\n+--+\n|  |\n", "#..#/####/#..#"},
    {"#xX#\n#  #\n#Xx#\n", "####/#..#/####"},
    {"1111\n#..#\n", "####/#..#"},
    {"10 10\n..........\n", ".........."},
    {"▲▶▼◀\n@@@@\n", "^>v</@@@@"},
    {"portals = Ab\nAb\n..\nbA\n", "Ab/../bA"},
    {"portals = den\nend\n...\nend\n", "end/.../end"},
    {"portals: A\n1,A,0\n0,0,A\n", "#A./..A"},
    {"portals = A\nstart\nA+X|\n-*xA\nend\n", "A.../...A"},
};

START_TEST(what_an_editor_shows_is_what_plays)
{
    snake_map *map = map_of(drawings[_i].text);
    ck_assert_str_eq(cells_of(map), drawings[_i].cells);
    snake_map_free(map);
}
END_TEST

static const struct {
    const char *text;
    int32_t line, column;
    const char *cause;
} faults[] = {
    {"", 1, 1, "empty"},
    {"; only\n", 1, 1, "empty"},
    {"name = x\nHello there\n", 1, 1, "no grid"},
    {"####\n#.y#\n####\n", 2, 3, "'y' is not a map character"},
    {"11l1\n1001\n1111\n", 1, 3, "'l'"},
    {"1111\n1001\n1ll1\n", 3, 2, "'l'"},
    {"NaN,1,1,1,1,1\n1,0,0,0,0,1\n", 1, 1, "one character"},
    {"####\n#..#\n####\nbye\n", 4, 1, "text, not a row"},
    {PLAIN "author = me\n\nHave fun, all\n", 7, 1, "text, not a row"},
    {"1,1,1\n1,0,0\nBy Ada,,\n", 3, 1, "text, not a row"},
    {"####\n#..#\n####\n(c) 2026\n", 4, 1, "text, not a row"},
    {"# # # # # # # #\n#             #\n#     ###     #\n#             #\n#             #\n# # # # "
     "# # # #\n",
     3, 8, "line the row up"},
    {"stage 1\n" PLAIN "stage 2\n" PLAIN, 7, 1, "one level"},
    {PLAIN "=====\n" PLAIN, 6, 1, "one level"},
    {"name = a\n#..\n...\n\nname = b\n..#\n...\n", 5, 1, "one level"},
    {"#..\n...\n# Level 2\n..#\n...\n", 3, 1, "one level"},
    {"XXXXXX\nXeaeaX\nXXXXXX\n", 2, 2, "'wall = ea'"},
    {"# # # # # #\n# . . . . #\n# . .. . #\n# . . . . #\n# # # # # #\n", 3, 6, "line the row up"},
    {"####\n#.\033#\n####\n", 2, 3, "U+001B"},
    {"####\n; why\n#..#\n", 2, 1, "above the grid"},
    {"####\n;\n#..#\n", 2, 1, "above the grid"},
    {"####\n#\t #\n####\n", 2, 2, "tab"},
    {"1111\n100\n1001\n1111\n", 2, 4, "3 cells"},
    {"111\n1001\n1001\n1111\n", 1, 4, "3 cells"},
    {"###\n###\n", 1, 1, "floor"},
    {"1 1\n1 1\n", 1, 1, "floor"},
    {"#####\n#.#.#\n#####\n", 1, 1, "floor"},
    {"######\n#..#@#\n######\n", 2, 5, "walled in"},
    {">>>>>>>>>.\n", 1, 9, "ninth start"},
    {"speed = 0\n" PLAIN, 1, 9, "1 to 60"},
    {"\nspeed: 61\n" PLAIN, 2, 8, "1 to 60"},
    {"goal = 99999999999999999999999\n" PLAIN, 1, 8, "whole number"},
    {"food = \033[2J\n" PLAIN, 1, 8, "'?[2J'"},
    {"speed = 5\nspeed = 6\n" PLAIN, 2, 1, "already set"},
    {"speed 6\n" PLAIN, 1, 1, "speed = 6"},
    {"start\n" PLAIN, 1, 1, "no 'end'"},
    {"start\nend\n", 2, 1, "empty"},
    {"start\n" PLAIN "end\n####\n", 7, 1, "one level"},
    {"\xFE\xFF#", 1, 1, "UTF-8"},
    {"width: 8\nblock: 2,2\n", 1, 1, "no grid"},
    {"####\n#é.#\n####\n", 2, 2, "'é' is not a map character"},
    {"2 1 2\n1 0 0\n", 1, 1, "'wall = 2'"},
    {"1111\n10x1\n1001\n", 2, 3, "'x'"},
    {"####\n#.*#\n#..#\n", 2, 3, "'*'"},
    {"####\n#.\xE9#\n", 2, 3, "0xE9 is not a map character; save the file as UTF-8"},
    {"####\n#.\xE2\x80\xAE#\n", 2, 3, "U+202E"},
    {"┏━━━┓\n┃.+R┃\n", 2, 4, "warp"},
    {"l11\n100\n", 1, 1, "'l'"},
    {"ab####\n#....#\n", 1, 1, "'a'"},
    {"┏━ab━┓\n┃....┃\n", 1, 3, "'a'"},
    {"1211\n1..1\n", 1, 2, "'2'"},
    {"NaN,0,,1\n1,0,,1\n", 1, 1, "one character"},
    {"1,NaN,0\n1,0,0\n", 1, 3, "one character"},
    {"1,0,0\n#REF!,0,0\n", 2, 2, "one character"},
    {"1.0,0.0,0.5\n1.0,0.0,0.0\n", 1, 10, "one character"},
    {"1,1,1,\n1,0,\n1,0,0,\n", 2, 5, "2 cells"},
    {"1,1,1\n1,0,0,1\n1,0,0\n", 2, 8, "4 cells"},
    {"level = [[1, 1, 1],\n[1, 0, 0]]\n", 1, 1, "line of its own"},
    {"Yard\n----\n" PLAIN, 2, 1, "underline"},
    {"wall = o\nfloor = o\n.o.\n", 3, 2, "more than one"},
    {"X-X\n" PLAIN, 1, 1, "title or a row"},
    {"XXX\n...\n...\n", 1, 1, "title or a row"},
    {";X;;\n0;0;0;0\n", 1, 1, "title or a row"},
    {"; upstairs\nfloor = 1\n1111\n1001\n", 2, 1, "'wall = 0'"},
    {"rocks = many\n" PLAIN, 1, 9, "0 to 100000"},
    {"rocks = 0\nrocks = 2\n" PLAIN, 2, 1, "already set"},
    {"twist = flip\ntwist = runner\n" PLAIN, 2, 1, "already set in line 1"},
    {"XXoXX\n#...#\n#####\n", 1, 3, "'o' is not"},
    {"XXopXXXX\n#...#\n#####\n", 1, 3, "'o', 'p' are not"},
    {"XX=XX\nX...X\nXXXXX\n", 1, 3, "'='"},
    {"1112111\n100001\n111111\n", 1, 4, "'2' is not"},
    {"0,1,1,1\n1,1,0,0\n2,1,0,0\n3,1,1,1\n", 3, 1, "rows are numbered"},
    {"{\n \"grid\": [\n  \"####\",\n  \"#..#\"\n ]\n}\n", 1, 1, "JSON"},
    {"A..A\n", 1, 1, "'portals = A'"},
    {"portals = A\n..\n.A\n", 3, 2, "leads nowhere"},
    {"portals = A\nA..AA\n", 2, 5, "third 'A'"},
    {"; two\nportals = AB\nA..A\n", 2, 1, "'B' is not in the grid"},
    {"portals = Av\nA..A\n", 1, 12, "'v' cannot be a portal"},
    {"portals = é\n....\n", 1, 11, "'é' cannot be a portal"},
    {"portals = A\n######\n#>A#A#\n#####.\n#####.\n", 3, 2, "walled in"},
};

START_TEST(a_fault_is_named_with_its_place)
{
    snake_error error;
    ck_assert_ptr_null(snake_map_parse(faults[_i].text, strlen(faults[_i].text), &error));
    assert_has(error.message, faults[_i].cause);
    ck_assert_int_eq(error.line, faults[_i].line);
    ck_assert_int_eq(error.column, faults[_i].column);
}
END_TEST

/* A file, a part of its message, the file as that message would have it, and its cells. */
static const struct {
    const char *text, *advice, *mended, *cells;
} remedies[] = {
    {"#5.#\n#.&#\n",
     "'5', '&' are not map characters; use '#' for a wall, '.' for floor, or add a line 'wall = "
     "5&' or 'floor = 5&'",
     "floor = 5&\n#5.#\n#.&#\n", "#..#/#..#"},
    {"#é%$~#\n#....#\n", "and more are not map characters; add a line 'wall = é%$~'",
     "wall = é%$~\n#é%$~#\n#....#\n", "######/#....#"},
    {"1 o 1\n1 0 0\n", "use '1' for a wall, '0' for floor", "1 0 1\n1 0 0\n", "#.#/#.."},
    {"#A.B#\n#B.A#\n", "'portals = AB'", "portals = AB\n#A.B#\n#B.A#\n", "#A.B#/#B.A#"},
    {"┏++.++.++\n┃+R.+R.+Q\n", "add 'floor = +Q' and 'portals = R'",
     "floor = +Q\nportals = R\n┏++.++.++\n┃+R.+R.+Q\n", "#......../#.R..R..."},
    {"XXoX\nX..X\nXxxX\n", "a title needs 'name ='", "name = XXoX\nX..X\nXxxX\n", "#..#/####"},
    {"####\n#..#\nbye\n", "delete the line", "####\n#..#\n", "####/#..#"},
    {"####\n#..#\n120 45\n", "numbers is no row of the grid; delete it", "####\n#..#\n",
     "####/#..#"},
    {"####\n#..#\n10 10\n", "delete the line", "####\n#..#\n", "####/#..#"},
    {"\tXXXX\n\tX  X\n120 45\n", "numbers", "\tXXXX\n\tX  X\n", "####/#..#"},
    {"12 7\n1 1\n0 0\n", "numbers", "1 1\n0 0\n", "##/.."},
    {"10 10\n1 1 1\n1 0 0\n", "numbers", "1 1 1\n1 0 0\n", "###/#.."},
    {"1,2,3\n1,1,1\n1,0,0\n", "delete the line", "1,1,1\n1,0,0\n", "###/#.."},
};

START_TEST(a_message_gives_a_remedy_that_works)
{
    snake_error error;
    ck_assert_ptr_null(snake_map_parse(remedies[_i].text, strlen(remedies[_i].text), &error));
    assert_has(error.message, remedies[_i].advice);
    snake_map *map = map_of(remedies[_i].mended);
    ck_assert_str_eq(cells_of(map), remedies[_i].cells);
    snake_map_free(map);
}
END_TEST

static void count_warning(const snake_error *warning, void *count)
{
    (void)warning;
    ++*(int32_t *)count;
}

static const char *const walled[] = {
    "########\n#......#\n########\n",           "XXXXXXXX\n#......#\n########\n",
    "xXxXxXxX\nX      X\nXXXXXXXX\n",           "+------+\n|      |\n+------+\n",
    "11111111\n10000001\n11111111\n",           "1 1 1 1 1 1\n1 0 0 0 0 1\n1 1 1 1 1 1\n",
    "X,X,X,X,X,X\nX,,,,,X\nX,X,X,X,X,X\n",      ";X;X;X;X;X\n;X;;;;X\n;X;X;X;X;X\n",
    "WWWWWWWW\nW......W\nWWWWWWWW\nwall = W\n",
};

/* Every printable character, in place of each one of the first row and before it. */
START_TEST(a_mistyped_first_row_is_kept_or_refused_or_warned_of)
{
    const char *good = walled[_i];
    for (size_t at = 0; good[at] != '\n'; at++) {
        for (int32_t typo = 0; typo < 2 * ('~' - ' '); typo++) {
            char text[100];
            snprintf(text, sizeof text, "%.*s%c%s", (int)at, good, '!' + typo / 2,
                     good + at + typo % 2);
            snake_map *map = snake_map_parse(text, strlen(text), NULL);
            int32_t warnings = 0;
            if (map)
                snake_map_check_keys(map, count_warning, &warnings);
            if (map && snake_map_height(map) != 3 && warnings == 0)
                ck_abort_msg("the first row is lost:\n%s", text);
            snake_map_free(map);
        }
    }
}
END_TEST

START_TEST(a_title_with_cells_in_it_stays_a_title)
{
    static const char *const titles[] = {"Box",        "Xanadu",       "X-Box",
                                         "Max 100",    "No. 101",      "Level 1",
                                         "*** Go ***", "--- Yard ---", "Six x six"};
    for (int32_t i = 0; i < COUNT(titles); i++) {
        snake_map *map = map_of(formatted("%s\n%s", titles[i], walled[_i]));
        ck_assert_str_eq(key_of(map, "name"), titles[i]);
        snake_map_free(map);
    }
}
END_TEST

START_TEST(limits_hold)
{
    static const struct {
        int32_t width, height;
        bool fits;
    } sizes[] = {{1024, 1024, true}, {1025, 3, false}, {3, 1025, false}, {3000, 2000, false}};
    snake_error error;
    for (int32_t i = 0; i < COUNT(sizes); i++) {
        char *text = box_text(sizes[i].width, sizes[i].height);
        snake_map *map = snake_map_parse(text, strlen(text), &error);
        ck_assert_int_eq(map != NULL, sizes[i].fits);
        if (!map)
            assert_has(error.message, "at most");
        snake_map_free(map);
        free(text);
    }
    ck_assert_ptr_null(snake_map_parse("..\n.\0.", 6, &error));
    assert_has(error.message, "binary");
    ck_assert(error.line == 2 && error.column == 2);
    ck_assert_ptr_null(snake_map_new(0, 5));
}
END_TEST

void add_reading_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_board_is_the_same_however_it_is_saved, 0, spelling_count);
    tcase_add_loop_test(tests, what_an_editor_shows_is_what_plays, 0, COUNT(drawings));
    tcase_add_loop_test(tests, a_fault_is_named_with_its_place, 0, COUNT(faults));
    tcase_add_loop_test(tests, a_message_gives_a_remedy_that_works, 0, COUNT(remedies));
    tcase_add_loop_test(tests, a_mistyped_first_row_is_kept_or_refused_or_warned_of, 0,
                        COUNT(walled));
    tcase_add_loop_test(tests, a_title_with_cells_in_it_stays_a_title, 0, COUNT(walled));
    tcase_add_test(tests, limits_hold);
}
