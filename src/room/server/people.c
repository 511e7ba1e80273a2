#include "room/server/people.h"

#include "room/server/names.h"
#include "room/wire/settings.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

void people_init(room_people *people)
{
    for (int32_t index = 0; index < SNAKE_MAX_PLAYERS; index++) {
        room_person *computer = &people->all[index];
        *computer = (room_person){
            .number = ++people->last_number, .player = PLAYER_COMPUTER, .seat = NO_SEAT};
        snprintf(computer->name, sizeof computer->name, "%s", name_of_computer(index));
    }
}

room_person *people_recognise(room_people *people, const room_account *account,
                              const wire_message *hello)
{
    char name[WIRE_NAME_SIZE];
    name_make(account->login, hello->text, name);
    room_person *found = NULL;
    for (int32_t i = SNAKE_MAX_PLAYERS; i < PEOPLE_SIZE; i++) {
        room_person *each = &people->all[i];
        if (each->number == 0 || each->account != account->id || each->player != hello->player ||
            strcmp(each->wanted_name, name) != 0)
            continue;
        if (each->token == hello->token)
            return each;
        if (!each->is_present && (!found || each->left_at > found->left_at))
            found = each;
    }
    return found;
}

/* Whether they may be on somebody's screen. */
static bool is_shown(const room_person *person)
{
    return person->is_present || (person->number != 0 && person->seat != NO_SEAT);
}

/* A free entry, or else that of whoever has been gone for longest. */
static room_person *add_person(room_people *people)
{
    room_person *entry = NULL;
    for (int32_t i = SNAKE_MAX_PLAYERS; i < PEOPLE_SIZE; i++) {
        room_person *each = &people->all[i];
        if (!is_shown(each) && (!entry || each->left_at < entry->left_at))
            entry = each;
    }
    assert(entry);
    *entry = (room_person){.number = ++people->last_number, .seat = NO_SEAT};
    return entry;
}

static bool is_name_taken(const room_people *people, const char *name)
{
    for (int32_t i = 0; i < PEOPLE_SIZE; i++)
        if (is_shown(&people->all[i]) && names_are_alike(people->all[i].name, name))
            return true;
    return false;
}

room_person *people_admit(room_people *people, room_person *known, const room_account *account,
                          const wire_message *hello, nanos now)
{
    room_person *person = known ? known : add_person(people);
    if (!is_shown(person)) {
        name_make(account->login, hello->text, person->wanted_name);
        memcpy(person->name, person->wanted_name, sizeof person->name);
        for (int32_t number = 2; is_name_taken(people, person->name); number++)
            name_with_number(person->wanted_name, number, person->name);
    }
    person->account = account->id;
    person->token = hello->token;
    person->player = (wire_player)hello->player;
    person->wanted_colour = (int32_t)hello->colour;
    person->is_present = true;
    person->has_promised_return = false;
    person->is_remote = hello->remote;
    person->came_at = now;
    return person;
}

int32_t people_present(const room_people *people)
{
    int32_t count = 0;
    for (int32_t i = 0; i < PEOPLE_SIZE; i++)
        if (people->all[i].is_present)
            count++;
    return count;
}
