/* One entry of a score table: its line in the file, its order, and what its table's key says. */
#ifndef STORE_ENTRY_H
#define STORE_ENTRY_H

#include "core/snakecore.h"

enum { SCORE_ID_SIZE = 24, SCORE_LINE_SIZE = 1025 };

typedef struct {
    snake_text table; /* its key, "MODE BOARD RULES...": entries with the same one compete */
    snake_text level, player;
    snake_text date; /* "YYYY-MM-DD HH:MM:SS" */
    snake_text id;   /* of the game, which has one entry however often it is saved */
    int64_t points;
    int32_t length;
    bool by_moves;   /* its table has the fewest moves first, and keeps no length */
    int32_t moves;   /* in such a table; else 0 */
    snake_text line; /* in the score file, if it is from there; ignored when saving */
} score;

bool score_parse_line(snake_text line, score *entry);
/* Without a newline. False if the line would not be read back as this entry. */
bool score_format_line(const score *entry, char line[SCORE_LINE_SIZE]);
/* Ids are lowercase hexadecimal, and so safe as file names. */
bool score_id_is_valid(snake_text id);

/* Negative if `a` has the better result; both are of one table. */
int score_compare_result(const score *a, const score *b);
/* Negative if `a` is the older. */
int score_compare_age(const score *a, const score *b);
/* Negative if `a` stands before `b`: by table, then by result, then the older first. */
int score_compare(const score *a, const score *b);
/* The rank, from 1, of a row of the table that begins at `first`. Equal results share a rank. */
int32_t score_rank(const score *first, int32_t row);

/* The first two words of the table's key: the mode's name, and the board's snake_map_id(). */
snake_text score_mode(const score *entry);
uint64_t score_board(const score *entry);
/* Its date without the time. */
snake_text score_day(const score *entry);
/* "classic, speed 8, food 3, with poison", for people. */
void score_describe_table(const score *entry, char *text, size_t size);

#endif
