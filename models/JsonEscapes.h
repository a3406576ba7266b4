#pragma once

#include <QByteArray>

namespace forge {

/// The same JSON, with each character that draws nothing written as an escape. So a terminal takes no command from
/// it, and a code review shows all of it.
QByteArray withHiddenEscaped(const QByteArray &json);

} // namespace forge
