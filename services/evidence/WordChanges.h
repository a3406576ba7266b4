#pragma once

#include "models/Comparison.h"

namespace forge {

/// A word that a screenshot shows, and where.
struct PageWord : ImageArea {
    QString text;
    int block = 0;        ///< The same for the words of one paragraph, cell or control.
    bool inField = false; ///< It is all that a form's field holds.

    Fields fields()
    {
        return {{"x", x},       {"y", y},         {"width", width},     {"height", height},
                {"text", text}, {"block", block}, {"in_field", inField}};
    }
};

/// In document order.
using PageWords = QList<PageWord>;

/// Gives a summary to each region that has words, and ranks those whose words only moved below those whose words
/// differ. Words that differ outside every region get regions of their own, so such a pair is never noise.
Comparison explainInWords(Comparison comparison, const PageWords &before, const PageWords &after);

} // namespace forge
