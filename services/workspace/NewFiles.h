#pragma once

#include "services/system/Files.h"

namespace forge {

/// The files among and beneath `untracked` that the workspace's .gitignore files do not exclude. What Git
/// could not hold is added to `leftOut`.
/// Git itself decides, in `scratch`, on copies of those files: libgit2 drops some negations, which would lose work.
Result<QByteArrayList> findNewFiles(const Descriptor &top, std::vector<FolderEntry> untracked, const QString &scratch,
                                    QList<Error> &leftOut);

} // namespace forge
