/* What the game's own help says. */
#include "ui/screens/help.h"

#include "base/printable.h"

/* What follows the keys. The twists' own rows come after it. */
static const help_row rules[] = {
    {NULL, "Rules"},
    {"", "Eat the food to grow. Walls, rocks and snakes kill. An edge without a wall leads to "
         "the opposite one. A letter is a portal: go in, and you come out of its twin, heading "
         "the same way. Fill the board, or reach the level's goal, and the game is won."},
    {NULL, "On the board"},
    {"* food", "Makes you longer, and scores"},
    {"$ bonus", "Worth more if caught soon"},
    {"% poison", "Takes back two meals, in length and in points"},
    {"ghost", "A faint snake that repeats your best run, in the campaign and the daily game. It "
              "is harmless, and More in the menu turns it off"},
    {NULL, "Modes"},
    {"classic", "Just you and the food"},
    {"arcade", "It gets faster, and there are bonuses"},
    {"campaign", "Level after level. Fewer moves earn more stars"},
    {"daily", "A level and a twist a day, the same for everyone"},
    {"duel", "Two snakes. Outlive the other to take the round"},
    {"blockade", "A duel in which tails stay where they are"},
    {"arena", "Friends and the computer; most points in three minutes wins. A rival who runs "
              "into you earns you 50. A crash spills a fifth of your points as food, and you "
              "are soon back. Nobody can pause"},
    {NULL, "Twists"},
};

static const char bots[] = "A bot is a program of yours, in any language, that steers a snake. "
                           "Play against it, or let bots play each other. The command "
                           "'man snake-bot' shows how to write one, and 'man snake' has the rest.";

/* Empty keys would make a row plain text, out of line with the rest. */
static const char *or_no_key(const char *keys)
{
    return keys[0] ? keys : "(no key)";
}

static void name_steering(const keymap *keys, int32_t player, char text[HELP_KEYS_SIZE])
{
    text[0] = '\0';
    for (int32_t set = 0; set < KEYS_AN_ACTION; set++) {
        char name[KEYS_NAME_SIZE];
        keymap_name_steering(keys, player, set, name);
        if (name[0])
            text_append(text, HELP_KEYS_SIZE, "%s%s", text[0] ? ", " : "", name);
    }
}

void help_open_game(app *ui)
{
    const keymap *keys = &ui->user.set.keys;
    char steering[KEYBOARD_PLAYERS][HELP_KEYS_SIZE];
    char names[ACTION_NONE][KEYS_NAME_SIZE];
    for (int32_t player = 0; player < KEYBOARD_PLAYERS; player++)
        name_steering(keys, player, steering[player]);
    for (action what = 0; what < ACTION_NONE; what++)
        keymap_name_keys(keys, what, names[what]);
    const char *quit = "Quit. When two people play, it pauses first";
    if (ui->user.may.keep_progress)
        quit = "Quit; a game with a score is kept for next time. When two people play, it pauses "
               "first";

    help_row rows[HELP_MOST_ROWS] = {
        {NULL, "Keys"},
        {or_no_key(steering[0]), "Steer"},
        {or_no_key(steering[1]), "Steer too; when two play, the second snake"},
        {or_no_key(names[ACTION_PAUSE]), "Pause and resume"},
        {or_no_key(names[ACTION_RESTART]), "Restart, from a pause or when the game has ended"},
        {or_no_key(names[ACTION_QUIT]), quit},
        {or_no_key(names[ACTION_MUTE]), "Mute"},
        {or_no_key(names[ACTION_HELP]), "This help"},
        {keymap_bound(keys, THEME_KEY) == ACTION_NONE ? "t" : or_no_key(""),
         "Next theme, in the menu and in a pause"},
        {".", "One move, in a paused game with a bot"},
        {"1, 2, 3, 4", "In a room, say something friendly"},
        {"Esc", "Pause, and from there back to the menu"},
        {"Ctrl-L", "Redraw the screen"},
    };
    int32_t count = 0;
    while (rows[count].text)
        count++;
    for (int32_t i = 0; i < COUNT(rules); i++)
        rows[count++] = rules[i];
    for (snake_twist twist = SNAKE_NO_TWIST + 1; twist < SNAKE_TWIST_COUNT; twist++)
        rows[count++] = (help_row){snake_twist_name(twist), snake_twist_about(twist)};
    rows[count++] = (help_row){NULL, "Bots"};
    rows[count++] = (help_row){"", bots};
    help_open(ui, rows, count);
}
