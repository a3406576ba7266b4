#pragma once

#include <QByteArrayView>
#include <QString>

namespace forge {

/// "sha256:" and 64 hex digits.
QString digestOf(QByteArrayView bytes);

/// Ten random hex digits, to name a stored thing.
QString newId();

} // namespace forge
