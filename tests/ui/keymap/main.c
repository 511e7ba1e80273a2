#include "support/support.h"
#include "ui/keymap.h"

#include <string.h>

static keymap with(action what, const char *keys)
{
    keymap map = *keymap_defaults();
    problem why;
    ck_assert(keymap_bind(&map, what, (snake_text){keys, strlen(keys)}, &why));
    return map;
}

static const char *steering(const keymap *map, int32_t player, int32_t set)
{
    char name[KEYS_NAME_SIZE];
    keymap_name_steering(map, player, set, name);
    return formatted("%s", name);
}

START_TEST(each_steering_action_has_its_own_player_and_direction)
{
    int32_t steering_actions = 0;
    for (int32_t i = 0; i < ACTION_COUNT; i++) {
        const action what = (action)i;
        if (action_direction(what) == SNAKE_AHEAD)
            continue;
        steering_actions++;
        ck_assert_int_eq(action_to_steer(action_player(what), action_direction(what)), what);
    }
    ck_assert_int_eq(steering_actions, 8);
    ck_assert_int_eq(keymap_action(keymap_defaults(), 'a'), action_to_steer(1, SNAKE_LEFT));
    ck_assert_int_eq(action_direction(ACTION_NONE), SNAKE_AHEAD);
}
END_TEST

START_TEST(the_keypad_steers_unless_its_digit_has_another_action)
{
    const keymap map = with(ACTION_PAUSE, "8");
    ck_assert_int_eq(keymap_action(keymap_defaults(), '8'), ACTION_UP);
    ck_assert_int_eq(keymap_action(&map, '8'), ACTION_PAUSE);
    ck_assert_int_eq(keymap_direction(&map, '8'), SNAKE_AHEAD);
    ck_assert_int_eq(keymap_action(&map, '2'), ACTION_DOWN);
    ck_assert_int_eq(keymap_direction(&map, '4'), SNAKE_LEFT);
    ck_assert_int_eq(keymap_action(&map, '5'), ACTION_NONE);
}
END_TEST

START_TEST(a_digit_is_free_to_bind_after_the_arrows_are)
{
    keymap map = with(ACTION_UP, "Up");
    problem why;
    ck_assert(keymap_bind(&map, ACTION_UP2, (snake_text){"8", 1}, &why));
    ck_assert_int_eq(keymap_action(&map, '8'), ACTION_UP2);
}
END_TEST

START_TEST(letters_beyond_ascii_work_in_either_case)
{
    static const char *const spellings[] = {"\xD0\xA6", "\xD1\x86"}; /* Cyrillic tse */
    for (int32_t i = 0; i < COUNT(spellings); i++) {
        const keymap map = with(ACTION_UP2, spellings[i]);
        ck_assert_int_eq(keymap_action(&map, 0x426), ACTION_UP2);
        ck_assert_int_eq(keymap_action(&map, 0x446), ACTION_UP2);
    }
}
END_TEST

START_TEST(a_set_of_steering_keys_shows_which_one_is_missing)
{
    ck_assert_str_eq(steering(keymap_defaults(), 0, 0), "arrows");
    ck_assert_str_eq(steering(keymap_defaults(), 0, 1), "hjkl");
    ck_assert_str_eq(steering(keymap_defaults(), 1, 0), "wasd");
    ck_assert_str_eq(steering(keymap_defaults(), 1, 1), "");
    const keymap map = with(ACTION_PAUSE, "a");
    ck_assert_str_eq(steering(&map, 1, 0), "w/none/s/d");
}
END_TEST

START_TEST(only_an_unbound_letter_of_another_script_means_a_wrong_layout)
{
    /* Cyrillic in both cases, Greek, Hebrew, Arabic, Thai, Korean. */
    static const int32_t others[] = {0x446, 0x426, 0x3C2, 0x5E9, 0x636, 0xE1F, 0x3148};
    /* French, Polish and Vietnamese letters, the euro sign, and keys that are no letters. */
    static const int32_t usual[] = {'z', 0xE9, 0x142, 0x1EC7, 0x20AC, '5', K_TAB, K_CLICK};
    for (int32_t i = 0; i < COUNT(others); i++)
        ck_assert(keymap_is_wrong_layout(keymap_defaults(), others[i]));
    for (int32_t i = 0; i < COUNT(usual); i++)
        ck_assert(!keymap_is_wrong_layout(keymap_defaults(), usual[i]));
    const keymap map = with(ACTION_PAUSE, "\321\206");
    ck_assert(!keymap_is_wrong_layout(&map, 0x446) && !keymap_is_wrong_layout(&map, 0x426));
}
END_TEST

static void add_keymap_tests(TCase *tests)
{
    tcase_add_test(tests, each_steering_action_has_its_own_player_and_direction);
    tcase_add_test(tests, the_keypad_steers_unless_its_digit_has_another_action);
    tcase_add_test(tests, a_digit_is_free_to_bind_after_the_arrows_are);
    tcase_add_test(tests, letters_beyond_ascii_work_in_either_case);
    tcase_add_test(tests, a_set_of_steering_keys_shows_which_one_is_missing);
    tcase_add_test(tests, only_an_unbound_letter_of_another_script_means_a_wrong_layout);
}

int main(void)
{
    static const test_group groups[] = {{"keymap", add_keymap_tests}};
    return run_groups("keymap", groups, COUNT(groups));
}
