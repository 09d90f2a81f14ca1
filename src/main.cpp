#include "shardmaze/app/command_line.hpp"
#include "shardmaze/core/platform.hpp"

#include <SDL.h>

#include <iostream>
#include <sstream>

int main(int argc, char** argv) {
    shardmaze::attach_console();
    if (argc > 1) {
        return shardmaze::run_command_line({argv + 1, argv + argc}, std::cout, std::cerr);
    }
    // With no arguments this may be a double-click, with no terminal to read a message in.
    std::ostringstream errors;
    const int status = shardmaze::run_command_line({}, std::cout, errors);
    std::cerr << errors.str();
    if (status != 0) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Shardmaze", errors.str().c_str(), nullptr);
    }
    return status;
}
