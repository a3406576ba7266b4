#pragma once

#include "models/Result.h"

// How a request's field is written on the command line.

namespace forge {

/// "--setup-network", or "ID" for a positional one.
QString flagOf(const Field &field);
QString placeholderOf(const Field &field);
bool isList(const Field &field);
/// The shape inside any optional and list.
const Shape &innermostShape(const Field &field);
QStringList choicesOf(const Shape &shape);

/// Sets the field from what was typed for it.
Result<void> fillField(const Field &field, const QStringList &texts);

} // namespace forge
