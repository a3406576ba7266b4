#pragma once

#include <QStringView>
#include <QVarLengthArray>

namespace forge {

inline constexpr int tabColumns = 4;

/// A line of monospaced text, broken to fit. Counting columns is what keeps re-wrapping a whole diff quick.
struct Wrapped {
    QVarLengthArray<int, 8> starts; ///< Where each piece begins; the first is 0.
    int indent = 0;                 ///< Columns before every piece but the first.
};

Wrapped wrap(QStringView text, int columns);

} // namespace forge
