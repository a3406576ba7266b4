#pragma once

#include "models/SchemaReview.h"

namespace forge {

struct ProseChange {
    QList<WordRun> words;
    Risk risk = Risk::Medium;
    QString summary;
};

/// How a text changed, word by word. `about` names it at the start of a sentence, as in "The description".
ProseChange compareProse(const QString &about, const QString &before, const QString &after);

} // namespace forge
