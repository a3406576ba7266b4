#include "ui/providers/ProviderChoice.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Layout.h"

namespace forge {

ProviderChoice::ProviderChoice(Studio &studio, std::optional<ProviderKind> preferred) : m_studio(studio)
{
    setLayout(column({field(tr("Worker"), m_choices), m_advice}, 4));
    for (const char *name : wireNames<ProviderKind>)
        m_choices->addItem(nameOf(*fromWireName<ProviderKind>(name)));

    if (!preferred && studio.providers.hasValue()) {
        const auto promise = [](const Provider &provider) {
            return provider.readiness.state == ReadinessState::Failed ? ReadinessState::Missing
                                                                      : provider.readiness.state;
        };
        preferred = std::ranges::max(studio.providers->providers, {}, promise).settings.kind;
    }
    m_choices->setCurrentIndex(static_cast<int>(preferred.value_or(ProviderKind{})));
    connect(m_choices, &QComboBox::currentIndexChanged, this, &ProviderChoice::showReadiness);
    connect(&studio.providers, &QueryState::updated, this, &ProviderChoice::showReadiness);
    showReadiness();
    // A program may have been installed, or a login made, without the core hearing of it.
    studio.providers.refresh();
}

void ProviderChoice::showReadiness()
{
    if (!m_studio.providers.hasValue())
        return;
    for (const Provider &provider : m_studio.providers->providers) {
        const Status status = statusOf(provider.readiness.state);
        const ProviderKind kind = provider.settings.kind;
        m_choices->setItemText(static_cast<int>(kind), nameOf(kind) + "  ·  " + status.word);
        if (kind == chosen())
            m_advice->display(status.tone == Tone::Ok ? QString() : provider.readiness.next);
    }
}

} // namespace forge
