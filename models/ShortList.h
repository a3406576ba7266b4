#pragma once

#include <QString>

#include <functional>

namespace forge {

/// Up to `most` items with commas between. Of more, it gives the first few and says how many are left.
QString shortList(qsizetype count, const std::function<QString(qsizetype)> &item, qsizetype most = 4);

} // namespace forge
