/* The rules by name, for the files that spell them out. */
#ifndef SNAKE_RULES_H
#define SNAKE_RULES_H

#include "../snakecore.h"

typedef struct {
    const char *name;
    size_t offset;
    int32_t min, max;
} rule_field;

enum { RULE_COUNT = sizeof(snake_rules) / sizeof(int32_t) };
extern const rule_field snake_rule_fields[RULE_COUNT];

static inline int32_t *rule_in(snake_rules *rules, const rule_field *field)
{
    return (int32_t *)(void *)((char *)rules + field->offset);
}

/* NULL if no rule has that name. */
const rule_field *snake_rule_find(snake_text name);
bool snake_rules_check(snake_rules rules, snake_error *error);

#endif
