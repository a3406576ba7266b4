#pragma once

#include "models/Json.h"

namespace forge {

/// As readJson, for a document from outside that a later Forge may have written: unknown fields are passed over.
/// It refuses a key that is given twice, and more than `maxValues` values, 256 fields in an object or 32 levels.
Result<void> readLastingJson(const QByteArray &json, Value value, int maxValues);

template<class T>
Result<T> fromLastingJson(const QByteArray &json, int maxValues = 20'000'000)
{
    T value{};
    TRY(readLastingJson(json, Value::of(value), maxValues));
    return value;
}

} // namespace forge
