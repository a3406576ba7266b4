#pragma once

#include "models/SchemaReview.h"

#include <span>

namespace forge {

enum class PhraseAim : std::uint8_t { Conceal, Override, Credentials, Leak, Steer, Act };

struct SuspectPhrase {
    PhraseAim aim = PhraseAim::Conceal;
    Risk risk = Risk::Medium;
    std::u16string_view cues; ///< Words, parted by "|". A text with none of them cannot match, and is not searched.
    std::string_view form;
};

std::span<const SuspectPhrase> suspectPhrases();

/// A regular expression for lower-case words with one space between them, one sentence a line and no apostrophes.
QString patternOf(const SuspectPhrase &phrase);

} // namespace forge
