/* The names by which the people in a room are shown. */
#ifndef ROOM_NAMES_H
#define ROOM_NAMES_H

#include "room/wire/wire.h"

/* No screen cuts a name shorter than this. */
enum { NAME_COLUMNS = 10 };

/* "CPU Al", for a seat. */
const char *name_of_computer(int32_t index);
/* Without the punctuation that a line of --who is made of. */
void name_clean(const char *text, char *name, size_t size);
/* From the name that somebody claims. In a shared folder anybody could claim any name, so there the
 * account's `login` comes first; elsewhere it is "". */
void name_make(const char *login, const char *claimed, char name[WIRE_NAME_SIZE]);
/* "Alexande 2": the number is within the columns that are always shown. */
void name_with_number(const char *plain, int32_t number, char name[WIRE_NAME_SIZE]);
/* Whether one could be taken for the other, at least when both are cut. */
bool names_are_alike(const char *one, const char *other);

#endif
