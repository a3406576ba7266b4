#pragma once

#include <functional>

namespace forge {

/// Calls `work` with each index below `count`, on all cores. Within such a call, it uses the present thread alone.
void inParallel(int count, const std::function<void(int)> &work);

} // namespace forge
