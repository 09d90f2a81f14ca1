#include "balance.hpp"

#include <nlohmann/json.hpp>

#include <iostream>
using namespace shardmaze;
int main(int, char** v) {
    BalanceOptions o;
    o.seeds = atoi(v[1]);
    o.skill = Skill(atoi(v[2]));
    o.tactic = Tactic(atoi(v[3]));
    o.setup.mode = Mode(atoi(v[4]));
    std::cout << measure_balance(o).dump() << "\n";
}
