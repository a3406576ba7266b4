#pragma once

#include "app/cli/Console.h"
#include "app/cli/OwnCommands.h"

namespace forge {

/// Prints the outcome of a command as JSON if that was asked for, and otherwise with `print`.
template<class Outcome, class Printer>
void present(const Outcome &outcome, Printer print, const CommandContext &context)
{
    if (context.json)
        Console::output().json(Value::of(outcome));
    else
        print(outcome);
}

} // namespace forge
