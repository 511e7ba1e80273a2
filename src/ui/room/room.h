/* The way into a room. */
#ifndef UI_ROOM_ROOM_H
#define UI_ROOM_ROOM_H

#include "room/via/ssh.h"
#include "ui/app.h"

typedef struct {
    const char *name; /* or a folder, if it has a '/'; NULL for the open arena */
    int32_t number;   /* among the rooms of that name; 0 for any that has space */
    bool watching;
    choices wanted;         /* the mode, map, rival and rules, which count if the room is new */
    bool warms_up;          /* likewise: an arena then waits for its opener to start the match */
    ssh_tunnel *tunnel;     /* to the machine in the user's choices, to take over; or NULL */
    bool from_command_line; /* so the program ends if there is no room to be had */
} room_request;

/* Opens the play screen on that room. If it fails, no screen has opened. */
bool room_join(app *ui, const room_request *request, problem *why);

#endif
