/* What the characters of a grid mean. */
#ifndef SNAKE_MAP_GLYPHS_H
#define SNAKE_MAP_GLYPHS_H

#include "map.h"

/* What tables may have between their cells, and those of them that can part a sheet's cells. */
#define TABLE_SEPARATORS " \t,;|\"[]{}"
#define SHEET_SEPARATORS ";,\t"

/* Collects the keys `wall`, `floor` and `portals` from the lines that `file` has left. */
bool snake_legend_read(map_legend *legend, snake_reader file, snake_error *error);
/* NULL if the legend does not name the glyph. */
const legend_entry *snake_legend_find(const map_legend *legend, uint32_t glyph);
/* Whether a glyph means something in a grid of one style or another. */
bool snake_glyph_is_known(const map_legend *legend, uint32_t glyph);
/* The triangle for a start with this heading. */
uint32_t snake_glyph_arrow(snake_dir heading);

typedef enum { GLYPH_IS_CELL, GLYPH_ENDS_FIELD, GLYPH_IS_SKIPPED } glyph_role;

typedef struct {
    uint32_t glyph;
    uint8_t role; /* a glyph_role */
    bool is_known;
    uint8_t mark; /* a snake_mark, if it is known */
} glyph_meaning;

/* What a glyph means in a grid of this style. */
glyph_meaning snake_glyph_meaning(const map_style *style, uint32_t glyph);

enum { GLYPH_CACHE_SIZE = 128 };

/* A grid has many cells but few different glyphs, so their meanings are cached. A cache begins
 * with only its style set, and that style must not change afterwards. */
typedef struct {
    const map_style *style;
    glyph_meaning meanings[GLYPH_CACHE_SIZE];
} glyph_cache;

/* `glyph` is not 0. The result is valid until the next call. */
static inline const glyph_meaning *glyph_look_up(glyph_cache *cache, uint32_t glyph)
{
    glyph_meaning *meaning = &cache->meanings[glyph % GLYPH_CACHE_SIZE];
    if (meaning->glyph != glyph)
        *meaning = snake_glyph_meaning(cache->style, glyph);
    return meaning;
}

#endif
