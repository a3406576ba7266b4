#pragma once

#include "services/schemas/ChangeLog.h"

namespace forge {

/// Whether a schema now allows more values or fewer.
enum class Leeway : std::uint8_t { More, Less, Unknown };

/// What more leeway in a part of a schema does to the whole.
enum class Polarity : std::uint8_t { Straight, Inverted, Unknown };

/// The parameter that a part of a schema speaks of.
struct ChangeSubject {
    ChangeSubject property(std::string_view key) const;
    ChangeSubject below(const QString &step) const;
    ChangeSubject within(const QString &where, Polarity turn = Polarity::Straight) const;

    /// What to call it at the start of a sentence, and inside one.
    QString label() const;
    QString noun() const;

    /// Logs a change of a constraint. `leeway` and `summary` speak of this part alone.
    void report(ChangeLog &log, Leeway leeway, const Versions &place, const QString &summary) const;

    bool output = false;
    QString name{};    ///< As in "files[].path". It is empty for the whole.
    QString context{}; ///< The nearest alternative or condition that it stands in.
    Polarity polarity = Polarity::Straight;
};

} // namespace forge
