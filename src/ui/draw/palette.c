#include "ui/draw/palette.h"

enum { BRIGHTER = BRIGHT_BLACK - BASIC_BLACK, RICH_BLACK = 16 };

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

static role_look look_of(role_style wanted, int32_t colours)
{
    role_look look = {basic_number(wanted.basic, colours), NO_COLOUR, NO_COLOUR,
                      .bold = wanted.kind == STYLE_BOLD, .solid = wanted.kind == STYLE_SOLID};
    if (colours < 256)
        return look;
    if (wanted.kind == STYLE_PAINTED)
        look.solid = true;
    if (wanted.colour)
        look.colour = wanted.colour;
    if (wanted.ink)
        look.ink = wanted.ink;
    if (wanted.shadow)
        look.shadow = wanted.shadow;
    return look;
}

static role_style solid_part(const skin_style *skin, bool is_own, int32_t part)
{
    /* The viewer's small head is sent with every move and every turn. In the terminal's own colours
     * it takes fewest bytes, and its arrow can be read on any terminal. */
    if (part == PART_SMALL_HEAD && is_own)
        return (role_style){.kind = STYLE_SOLID};
    if (part == PART_PLAIN_BODY)
        return (role_style){STYLE_SOLID, skin->light, skin->text, 0, 0};
    if (part == PART_HEAD || part == PART_SMALL_HEAD)
        return (role_style){STYLE_SOLID, BASIC_WHITE, skin->head, RICH_BLACK, 0};
    const basic_colour basic = part < SNAKE_SHADES / 2 ? skin->dark : skin->light;
    return (role_style){STYLE_SOLID, basic, skin->shades[part], 0, skin->shadow};
}

static role_style snake_part(snake_style snakes, const skin_style *skin, bool is_own, int32_t part)
{
    const bool is_head = part == PART_HEAD || part == PART_SMALL_HEAD;
    if (snakes == SNAKES_ALL_INK) {
        const bool solid = is_head || (is_own && part != PART_THIN);
        return (role_style){.kind = solid ? STYLE_SOLID : STYLE_PLAIN};
    }
    const role_style thin = {.basic = skin->thin, .colour = skin->text};
    if (part == PART_THIN)
        return thin;
    if (snakes == SNAKES_SOLID)
        return solid_part(skin, is_own, part);
    if (is_head && is_own)
        return (role_style){.kind = STYLE_PLAIN};
    return (role_style){is_head ? STYLE_SOLID : STYLE_PLAIN, thin.basic, thin.colour, 0, 0};
}

static role_style style_of(const theme *source, int32_t part)
{
    if (source->changes && source->changes[part].kind != STYLE_PLAIN)
        return source->changes[part];
    return source->roles[part];
}

void palette_make(palette *made, const theme *source, int32_t colours, colour_id own)
{
    made->source = source;
    made->colours = colours;
    if (!source->coloured)
        colours = 0;
    made->page = look_of(source->page ? *source->page : (role_style){0}, colours);
    if (source->page && made->page.ink == NO_COLOUR)
        made->page.ink = basic_number(BASIC_BLACK, colours);
    for (int32_t part = 0; part < ROLE_FIRST_SNAKE; part++)
        made->roles[part] = look_of(style_of(source, part), colours);
    for (int32_t skin = 0; skin < SNAKE_MAX_PLAYERS; skin++) {
        /* Whoever would have had the viewer's colour gets the one that the viewer gave up. */
        made->skins[skin] = source->skins[skin] == own ? source->skins[0] : source->skins[skin];
        if (skin == 0)
            made->skins[skin] = own;
        for (int32_t part = 0; part < SNAKE_PARTS; part++)
            made->roles[role_of_snake(skin, part)] =
                look_of(snake_part(source->snakes, theme_skin(made->skins[skin]), skin == 0, part),
                        colours);
    }
}

static int16_t either(int16_t colour, int16_t otherwise)
{
    if (colour == NO_COLOUR)
        return otherwise;
    return colour;
}

static appearance solid_appearance(const palette *paints, role_look look, canvas_cell cell)
{
    const int16_t paper = either(cell.in_shadow ? look.shadow : look.colour, paints->page.ink);
    const int16_t pen = either(look.ink, paints->page.colour);
    if (pen == NO_COLOUR)
        return (appearance){paper, NO_COLOUR, .reverse = true};
    return (appearance){.pen = pen, .paper = paper};
}

appearance palette_appearance(const palette *paints, canvas_cell cell)
{
    const role_look look = paints->roles[cell.role];
    if (look.solid && (cell.under == ROLE_TEXT || cell.under == ROLE_CARD))
        return solid_appearance(paints, look, cell);
    const role_look under =
        paints->roles[cell.under].solid ? paints->roles[cell.under] : paints->page;
    return (appearance){either(look.colour, under.ink), under.colour, .bold = look.bold};
}
