#pragma once

#include "ui/shell/Studio.h"
#include "ui/widgets/Label.h"

#include <QComboBox>

namespace forge {

/// Picks a worker, and says what it still needs if it is not ready.
class ProviderChoice : public QWidget
{
    Q_OBJECT

public:
    /// Without `preferred`, it starts on a provider that is ready.
    explicit ProviderChoice(Studio &studio, std::optional<ProviderKind> preferred = {});

    ProviderKind chosen() const { return static_cast<ProviderKind>(m_choices->currentIndex()); }

private:
    void showReadiness();

    Studio &m_studio;
    QComboBox *m_choices = new QComboBox;
    Label *m_advice = new Label({}, Type::Small, Ink::Muted);
};

} // namespace forge
