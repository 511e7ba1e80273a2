/* What the editor does to a pack. A level is given by the path of its map. The index is its
 * author's file, so only the lines of those levels change; a pack that has none gets one when it
 * needs it. */
#ifndef STORE_PACK_EDIT_H
#define STORE_PACK_EDIT_H

#include "store/levels/pack.h"

/* Whether the map is a level of a pack: its folder's index lists it, or there is no index and
 * pack_is_known(). It reads no map. */
bool pack_find_entry(const char *map_path, pack_entry *entry);
/* After a new map has been saved: if its folder has an index, lists the map at the end of it. */
bool pack_list_new_level(const char *map_path, problem *why);
bool pack_set_par(const char *map_path, int32_t par, problem *why);
/* The two maps are in one folder. */
bool pack_swap_levels(const char *map_path, const char *other_path, problem *why);

#endif
