#include "suites.h"

int main(void)
{
    static const test_group groups[] = {
        {"together", add_together_tests},
        {"recipes", add_recipe_tests},
    };
    return run_groups("room screen", groups, COUNT(groups));
}
