#pragma once

#include <span>

// An engine is told nothing of the command. It starts the guard as process 1, which connects to a socket of Forge's:
//
//  1. Process 1 reports: the contents of some files, each ended by a NUL. Forge judges the container by them.
//  2. Forge runs a second guard outside, which lends its standard streams, a lifeline and the order.
//  3. Process 1 runs the order until it ends, or until the lifeline or the socket closes, and then kills all else.
//  4. It sends the exit status down the lifeline, and reports again.
//
// An order is the folder, each NAME=VALUE, an empty word and the arguments, each ended by a NUL.

namespace forge::guard {

int serveAsInit(const char *socketPath, std::span<char *const> reportedFiles);

/// Stands in for the container's command, and gives its exit status. Descriptor 3 is the connection to process 1, 4 is
/// a file with the order, and 5, if it is open, becomes the command's descriptor 3.
int lendToContainer();

} // namespace forge::guard
