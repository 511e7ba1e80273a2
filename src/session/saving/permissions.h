/* What the person at the terminal may do. A kiosk's player may do less than an account's owner. */
#ifndef SESSION_PERMISSIONS_H
#define SESSION_PERMISSIONS_H

#include <stdbool.h>

typedef struct {
    bool name_files; /* and folders; this includes the editor and saving a replay */
    bool suspend;
    bool change_name;
    bool use_audio_device;
    bool keep_progress;  /* the campaign, unfinished games and the menu's choices */
    bool take_many_rows; /* of one score table */
} permissions;

static inline permissions permissions_of_owner(void)
{
    return (permissions){.name_files = true,
                         .suspend = true,
                         .change_name = true,
                         .use_audio_device = true,
                         .keep_progress = true,
                         .take_many_rows = true};
}

/* A player is known if the kiosk, and not the player, has given the name. */
static inline permissions permissions_in_kiosk(bool known)
{
    return (permissions){.keep_progress = known, .change_name = !known};
}

#endif
