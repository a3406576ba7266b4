#pragma once

#include "models/Result.h"
#include "models/ToolLock.h"

#include <functional>

namespace forge {

/// The lock file that belongs to a list unless another is named: its path with .lock in place of .json.
QString lockPathFor(const QString &listPath);

/// Whether a file is named, or begins, as a lock file does.
bool isLockFile(const QString &path);

/// Checks every digest. A file that is not there is ErrorCode::NotFound.
Result<ToolLock> readLockFile(const QString &path);

/// Reads the file, or starts from nothing, and replaces it with what `edit` leaves. Edits from other processes are
/// neither lost nor interleaved.
Result<ToolLock> editLockFile(const QString &path, const std::function<Result<void>(ToolLock &)> &edit);

/// What is approved, as a list to compare a new one with.
ToolList approvedList(const ToolLock &lock);

} // namespace forge
