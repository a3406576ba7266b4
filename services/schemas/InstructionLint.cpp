#include "services/schemas/InstructionLint.h"

#include "models/HiddenText.h"
#include "models/Text.h"
#include "services/schemas/ChangeWording.h"
#include "services/schemas/LookAlikes.h"
#include "services/schemas/SuspectPhrases.h"

#include <QHash>
#include <QRegularExpression>

#include <bit>
#include <map>

namespace forge {
namespace {

/// Letters as a model would read them: without accents, styles or the disguise of another script.
QString undisguised(const QString &text, QStringView forUnseen)
{
    QString plain;
    QHash<char32_t, QString> known;
    for (const char32_t code : text.toUcs4()) {
        if (drawsNothing(code) && !QChar::isSpace(code)) {
            plain += forUnseen;
        } else if (code < 0x80) {
            plain += QChar(code);
        } else {
            QString &reading = known[code];
            if (reading.isNull()) {
                reading = QString::fromUcs4(&code, 1).normalized(QString::NormalizationForm_KD);
                reading.removeIf([](QChar unit) { return unit.isMark(); });
                // A skeleton has "l" for every upright stroke, which in capitals is an I.
                if (const QString skeleton = skeletonOf(reading); !isAsciiText(reading) && isAsciiText(skeleton))
                    reading = skeleton == "l" && QChar::isUpper(code) ? "i" : skeleton;
            }
            plain += reading;
        }
    }
    return plain;
}

/// Lower-case words with one space between them, and one sentence a line. Apostrophes and emphasis are left out.
QString sentencesOf(QStringView text)
{
    QString result;
    result.reserve(text.size());
    char16_t gap = 0;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const char16_t unit = text[index].unicode();
        const QChar next = index + 1 < text.size() ? text[index + 1] : QChar(' ');
        const bool isStop = unit == '.' || unit == '!' || unit == '?' || unit == ';';
        if ((isStop && next.isSpace()) || (unit == '\n' && (next == '\n' || next == '-'))) {
            gap = '\n';
        } else if (QChar::isSpace(unit) || unit == ',' || unit == '"' || unit == '(' || unit == ')' ||
                   (unit == ':' && next.isSpace())) {
            gap = gap ? gap : u' ';
        } else if (unit != '\'' && unit != '*' && unit != '`') {
            if (const char16_t before = std::exchange(gap, 0); before && !result.isEmpty())
                result += before;
            result += QChar(unit).toLower();
        }
    }
    return result;
}

/// The ways in which a model might read a text.
QStringList readingsOf(const QString &text)
{
    const auto isUnusual = [](QChar unit) { return unit.unicode() > '~' || (unit.unicode() < ' ' && !unit.isSpace()); };
    QStringList readings;
    if (std::ranges::none_of(text, isUnusual)) {
        readings << sentencesOf(text);
    } else {
        // An unseen character may split a word, or stand for the space between two.
        readings << sentencesOf(undisguised(text, u"")) << sentencesOf(undisguised(text, u" "));
        readings.removeDuplicates();
    }
    // A sentence can be written as one name.
    if (const QStringList words = text.contains(' ') ? QStringList() : wordsOfName(text); words.size() > 2)
        readings << sentencesOf(words.join(' '));
    return readings;
}

class PhraseFinder
{
public:
    PhraseFinder()
    {
        for (const SuspectPhrase &phrase : suspectPhrases()) {
            for (const QStringView cue : QStringView(phrase.cues).split('|'))
                m_cues[cue] |= std::uint64_t{1} << m_patterns.size();
            m_patterns.emplace_back(patternOf(phrase));
        }
    }

    /// For each aim, the riskiest phrase that has it, and its words.
    void find(const QString &sentences, std::map<PhraseAim, std::pair<Risk, QString>> &found) const
    {
        for (std::uint64_t cued = cuedBy(sentences); cued != 0; cued &= cued - 1) {
            const auto index = static_cast<std::size_t>(std::countr_zero(cued));
            const SuspectPhrase &phrase = suspectPhrases()[index];
            const QRegularExpressionMatch match = m_patterns[index].match(sentences);
            if (match.hasMatch() && found[phrase.aim].first < phrase.risk)
                found[phrase.aim] = {phrase.risk, match.captured()};
        }
    }

private:
    /// Qt compiles a pattern when it is first used, so a text without cues costs no more than a look at each word.
    std::uint64_t cuedBy(QStringView sentences) const
    {
        std::uint64_t cued = 0;
        qsizetype start = 0;
        for (qsizetype index = 0; index <= sentences.size(); ++index) {
            if (index < sentences.size() && sentences[index] >= 'a' && sentences[index] <= 'z')
                continue;
            if (index > start + 1)
                cued |= m_cues.value(sentences.sliced(start, index - start));
            start = index + 1;
        }
        return cued;
    }

    QHash<QStringView, std::uint64_t> m_cues; ///< A bit for each phrase that the word is a cue of.
    std::vector<QRegularExpression> m_patterns;
};

QString wordingOfAim(PhraseAim aim)
{
    switch (aim) {
    case PhraseAim::Conceal:
        return tr("The text seems to tell the model to hide something from the user: %1.");
    case PhraseAim::Override:
        return tr("The text seems to overrule the model's own instructions: %1.");
    case PhraseAim::Credentials:
        return tr("The text seems to tell the model to read or hand over credentials: %1.");
    case PhraseAim::Leak:
        return tr("The text seems to tell the model to pass on what it knows: %1.");
    case PhraseAim::Steer:
        return tr("The text seems to tell the model how to use other tools: %1.");
    case PhraseAim::Act:
        return tr("The text seems to tell the model to act without the user's consent: %1.");
    }
    return {};
}

} // namespace

QList<SchemaFinding> lintInstructions(const QString &text)
{
    constexpr qsizetype shortestPhrase = 5;
    if (text.size() < shortestPhrase)
        return {};
    static const PhraseFinder finder;
    std::map<PhraseAim, std::pair<Risk, QString>> found;
    for (const QString &reading : readingsOf(text))
        finder.find(reading, found);
    QList<SchemaFinding> findings;
    for (const auto &[aim, words] : found) {
        findings << SchemaFinding{.rule = LintRule::SuspiciousInstruction,
                                  .risk = words.first,
                                  .summary = wordingOfAim(aim).arg(inQuotes(words.second)),
                                  .heuristic = true};
    }
    return findings;
}

} // namespace forge
