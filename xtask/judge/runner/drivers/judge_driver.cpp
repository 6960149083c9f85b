// Calls `solution` with each line of stdin, a JSON list of arguments.
#include "judge_call.h"

#define main unused_main
#include "solution.cpp"
#undef main
#undef int

int main() { judge_call::each(solution); }
