/* Which rooms are open, and who is in them. */
#ifndef ROOM_WHO_H
#define ROOM_WHO_H

#include "room/address.h"
#include "session/modes.h"

enum { WHO_LINE_SIZE = (WIRE_MOST_VISITORS + 4) * (WIRE_NAME_SIZE + 2) };

typedef enum { WHO_ANSWERED, WHO_SILENT, WHO_OTHER_VERSION } who_answer;

typedef struct {
    char name[WIRE_NAME_SIZE];
    bool watching;
} who_person;

typedef struct {
    char title[ROOM_FILE_SIZE];
    who_answer answer;
    const game_mode *mode; /* this and the rest only if it has answered */
    pid_t host;
    who_person people[WIRE_MOST_VISITORS];
    int32_t count;
} who_room;

typedef struct {
    who_room *rooms; /* for free() */
    int32_t count;
} who_list;

/* Asks the rooms of a name, or in a shared folder, or with NULL all the account's own. All are
 * asked at once, and none is given longer than `patience_ms`. It starts no host and makes no file.
 */
bool who_ask(const char *room_name, int32_t patience_ms, who_list *list, problem *why);
/* "den (duel): Ada, Bob; watching: Cy". */
void who_describe(const who_room *room, char line[WHO_LINE_SIZE]);
/* "Ada, Bob and 3 more" for those who play in the open arena, or "". It takes 50 ms at most. */
void who_is_in_the_arena(char *text, size_t size);

#endif
