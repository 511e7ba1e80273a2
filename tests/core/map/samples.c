#include "samples.h"

#include <stdlib.h>
#include <string.h>

const char *const spellings[] = {
    PLAIN,
    "#####\r\n#.>.#\r\n#...#\r\n#####",
    "#####\r#.>.#\r#...#\r#####\r",
    "\xEF\xBB\xBF"
    "11111\n10>01\n10001\n11111\n",
    "11111\n1 > 1\n1   1\n11111\n",
    "1 1 1 1 1\n\n1 0 > 0 1\n\n1 0 0 0 1\n\n1 1 1 1 1\n\n",
    "A room,,,,\n,,,,\n1,1,1,1,1\n1,0,>,0,1\n,,,,\n1,0,0,0,1\n1,1,1,1,1\n,,,,\n",
    "\"1\";\"1\";\"1\";\"1\";\"1\"\n1;0;>;0;1\n1;0;0;0;1\n1;1;1;1;1\n",
    ";1;1;1;1;1\n;1;0;>;0;1\n;1;0;0;0;1\n;1;1;1;1;1\n",
    "1\t1\t1\t1\t1\n1\t0\t>\t0\t1\n1\t0\t0\t0\t1\n1\t1\t1\t1\t1\n",
    "[[1, 1, 1, 1, 1],\n [1, 0, >, 0, 1],\n [1, 0, 0, 0, 1],\n [1, 1, 1, 1, 1]]\n",
    "\n  \n   #####  \n   # > #\t\n   #   #\n   #####\n \n",
    "\t#####\n\t# > #\n\t#   #\n\t#####\n",
    "#####\n#\xC2\xA0>\xC2\xA0#\xC2\xA0\n#   #\n#####\n",
    "; a remark\n# and another\n#tight\n#### Level one ####\n" PLAIN "# the end\n; really\n",
    "1001 nights\n" PLAIN,
    "```text\n" PLAIN "```\n",
    "L1\n" PLAIN,
    "\xE8\xBF\xB7\xE8\xB7\xAF\n" PLAIN,
    "NAME: Caf\xE9\nSpeed = \"6\"\nlength=2 ; short\ncolour = red\n" PLAIN "author = below\n",
    "start\n#####\n# > #\n# x #\n#####\nend\n# a remark\n",
    "start\n  #####  \n  # > #\n  #   #\n  #####\n\nEND\n",
    "#####\r\r\n# > #\r\r\n#   #\r\r\n#####\r\r\n",
    "# # # # #\n# . > . #\n# . . . #\n# # # # #\n",
    "5 4\n   # # # # # \n   #   >   # \n   #       # \n   # # # # # \n",
    "X X X X X\nX - > - X\nX - - - X\nX X X X X\n",
    "XXXXX\nX > X\nX   X\nXXXXX\n",
    "XxXxX\nx.>.x\nX...X\nxXxXx\n",
    "*****\n* > *\n*   *\n*****\n",
    "#####\n#->-#\n#---#\n#####\n",
    "+---+\n| > |\n|   |\n+---+\n",
    "┌───┐\n│ ▶ │\n│   │\n└───┘\n",
    "█████\n█ ▶\xEF\xB8\x8F █\n▓   ▓\n■■■■■\n",
    "wall = W\nfloor = e a\nWWWWW\nWe>aW\nWeaeW\nWWWWW\n",
    "wall = 2, 3\n2 3 3 3 2\n1 0 > 0 1\n1 0 0 0 1\n2 3 3 3 2\n",
    "wall = 0\nfloor = 1\n00000\n01>10\n01110\n00000\n",
    "wall = 🧱\nfloor = ░ ; "
    "sand\n🧱🧱🧱🧱🧱\n🧱░>░🧱\n🧱░░░🧱\n🧱🧱🧱🧱🧱\n",
    "W=W=W\nW:>:W\nW:::W\nW=W=W\nwall = W=\nfloor = :\n",
    "wall = brick\nfloor = gravel\n" PLAIN,
    "5 4\n" PLAIN,
    "5x4\nA room\n\n" PLAIN,
    "10\n11\n" PLAIN,
    "5 4\n11111\n1.>.1\n1...1\n11111\n",
    "XXX\nRocks 2\n# vx\n" PLAIN,
    "1,1,1,1,1\n1,,>,,1\n1,,,,1\n1,1,1,1,1\n",
    "1,1,1,1,1,\n1,,>,0,1,\n1,0,,0,1,\n1,1,1,1,1,\n",
    ",,,,,\n,1,1,1,1,1\n,1,,>,,1\n,1,,,,1\n,1,1,1,1,1\n,,,,,\n",
    "1\t1\t1\t1\t1\n1\t\t>\t\t1\n1\t\t\t\t1\n1\t1\t1\t1\t1\n",
    "1.0,1.0,1.0,1.0,1.0\n1.0,0.0,>,,1.0\n1,0,0.00,0,1\n1.0,1.0,1.0,1.0,1E+00\n",
    "1,0;1,0;1,0;1,0;1,0\n1,0;0,0;>;0,0;1,0\n1,0;0,0;0,0;0,0;1,0\n1,0;1,0;1,0;1,0;1,0\n",
    "1.0e+00 1.0 1.0 1.0 1.0\n1.0 0.0 > 0.0 1.0\n1.0 0.0 0.0 0.0 1.0\n1.0 1.0 1.0 1.0 1.0\n",
    "X,X,X,X,X\nX,,>,,X\nX,,,,X\nX,X,X,X,X\n",
    "\"name = Yard, west\",,,,\n\"wall = 2\",\"\",\"\",\"\",\"\"\n\"; hi, you\",,,,\n"
    "2,2,2,2,2\n2,0,>,0,2\n2,0,0,0,2\n2,2,2,2,2\n",
};
const int32_t spelling_count = COUNT(spellings);

snake_map *draft_of(const char *text)
{
    snake_error error;
    snake_map *map = snake_map_parse_draft(text, strlen(text), &error);
    ck_assert_msg(map, "%d:%d: %s\n%s", (int)error.line, (int)error.column, error.message, text);
    return map;
}

const char *cells_of(const snake_map *map)
{
    static char cells[256];
    char *at = cells;
    for (snake_cell cell = 0; cell < snake_map_width(map) * snake_map_height(map); cell++) {
        if (cell > 0 && cell % snake_map_width(map) == 0)
            *at++ = '/';
        *at++ = snake_mark_char(snake_map_mark(map, cell));
    }
    *at = '\0';
    return formatted("%s", cells);
}

const char *key_of(const snake_map *map, const char *key)
{
    return formatted("%.*s", SPREAD(snake_map_key(map, key)));
}

const char *file_of(const snake_map *map)
{
    size_t size = 0;
    char *text = snake_map_format(map, &size);
    ck_assert_uint_eq(strlen(text), size);
    const char *copy = formatted("%s", text);
    free(text);
    return copy;
}
