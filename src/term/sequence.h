/* The escape sequences that terminals send: where each one ends, and which key it means. */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include "ui/key.h"

enum { SEQUENCE_SIZE = 32 };

/* The bytes after ESC. One that is too long for this means nothing, and only its end is sought. */
typedef struct {
    unsigned char bytes[SEQUENCE_SIZE];
    int32_t size;
} sequence;

/* A numbered question has the terminal report its cursor, from a cell that stands for the number.
 * These are counted along the rows of the smallest window. The first row is left out, since a
 * report from there looks like the key F3. */
enum { NUMBERS_A_ROW = 20, FIRST_NUMBERED_ROW = 2 };

/* Codes besides those of keys, for the marks round pasted text. */
enum { PASTE_BEGINS = -1, PASTE_ENDS = -2 };

/* Whether the byte can come next. Enter, for one, cannot: it is a key that cuts the sequence off.
 */
bool sequence_accepts(const sequence *begun, unsigned char byte);
/* Returns true if the byte is the last. */
bool sequence_add(sequence *begun, unsigned char byte);
/* The code is 0 if the game has no use for it. */
key sequence_key(const sequence *whole);

#endif
