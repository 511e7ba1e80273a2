#include "ui/draw/palette.h"

enum { BRIGHTER = BRIGHT_BLACK - BASIC_BLACK };

static int16_t basic_number(basic_colour basic, int32_t colours)
{
    if (basic == BASIC_DEFAULT || colours == 0)
        return NO_COLOUR;
    if (basic < BRIGHT_BLACK || colours >= 16)
        return (int16_t)(basic - BASIC_BLACK);
    if (basic == BRIGHT_BLACK)
        return NO_COLOUR;
    return (int16_t)(basic - BRIGHTER - BASIC_BLACK);
}

static int16_t either(int16_t colour, int16_t otherwise)
{
    if (colour == NO_COLOUR)
        return otherwise;
    return colour;
}

static role_look look_of(role_style wanted, int32_t colours)
{
    role_look look = {basic_number(wanted.basic, colours), NO_COLOUR,
                      .bold = wanted.kind == STYLE_BOLD,
                      .solid = wanted.kind == STYLE_SOLID || wanted.kind == STYLE_STRONG};
    if (colours < 256)
        return look;
    if (wanted.kind == STYLE_PAINTED)
        look.solid = true;
    if (wanted.kind == STYLE_STRONG)
        look.bold = true;
    if (wanted.colour)
        look.colour = wanted.colour;
    if (wanted.ink)
        look.ink = wanted.ink;
    return look;
}

static role_style painted_part(const skin_style *skin, snake_part part)
{
    switch (part) {
    case PART_HEAD:
        return (role_style){STYLE_STRONG, skin->light, .colour = skin->head};
    case PART_FACE:
        return (role_style){STYLE_SOLID, skin->light, .colour = skin->face};
    case PART_SEAM:
        return (role_style){STYLE_PLAIN, BASIC_BLACK, .colour = skin->seam};
    case PART_TEXT:
        return (role_style){STYLE_PLAIN, skin->light, .colour = skin->shades[SNAKE_SHADES - 2]};
    default:
        return (role_style){STYLE_SOLID, part < SNAKE_SHADES / 2 ? skin->dark : skin->light,
                            .colour = skin->shades[part]};
    }
}

static role_style thin_part(const skin_style *skin, snake_part part)
{
    return (role_style){part == PART_HEAD ? STYLE_SOLID : STYLE_PLAIN, skin->thin,
                        .colour = skin->thin_rich};
}

static role_style style_of(const theme *source, role part)
{
    if (source->changes && source->changes[part].kind != STYLE_PLAIN)
        return source->changes[part];
    return source->roles[part];
}

static role_style recoloured(role_style thing, uint8_t colour)
{
    if (colour)
        thing.colour = thing.ink = colour;
    return thing;
}

void palette_make(palette *made, const theme *source, int32_t colours)
{
    role_look *roles = made->roles;
    made->source = source;
    made->colours = colours;
    if (!source->coloured)
        colours = 0;
    for (role part = ROLE_TEXT; part < THEME_ROLES; part++)
        roles[part] = look_of(style_of(source, part), colours);
    for (role part = ROLE_FIRST_THING; part < THEME_ROLES; part++) {
        const role_style thing = style_of(source, part);
        roles[role_lit(part)] = look_of(recoloured(thing, thing.lit), colours);
        roles[role_shaded(part)] = look_of(recoloured(thing, thing.shaded), colours);
    }
    for (colour_id colour = COLOUR_GREEN; colour <= COLOUR_WHITE; colour++)
        for (snake_part part = PART_BODY; part < SNAKE_PARTS; part++) {
            const skin_style *skin = theme_skin(source, colour);
            roles[role_of_snake(colour, part)] = look_of(
                source->painted ? painted_part(skin, part) : thin_part(skin, part), colours);
        }
    /* What has no colour takes that of the text, and what has no ink that of the page. So a theme
     * that has those two leaves nothing to the terminal. */
    for (role part = ROLE_TEXT; part < ROLE_COUNT; part++) {
        roles[part].colour = either(roles[part].colour, roles[ROLE_TEXT].colour);
        roles[part].ink = either(roles[part].ink, roles[ROLE_PAGE].colour);
    }
}

appearance palette_appearance(const palette *paints, canvas_cell cell)
{
    const role_look *look = &paints->roles[cell.role];
    const role_look *under = &paints->roles[cell.under];
    if (look->solid && (cell.under == ROLE_TEXT || cell.under == ROLE_CARD)) {
        if (look->ink == NO_COLOUR)
            return (appearance){look->colour, NO_COLOUR, .reverse = true};
        return (appearance){look->ink, look->colour, .bold = look->bold};
    }
    /* A pixel has the colour of its role, be that solid or not. */
    if (cell.glyph == HALF_BLOCK)
        return (appearance){.pen = look->colour, .paper = under->colour};
    if (!under->solid)
        under = &paints->roles[ROLE_PAGE];
    return (appearance){look->colour, under->colour, .bold = look->bold && !look->solid};
}
