#pragma once

#include "ui/screenshots/NotesPanel.h"
#include "ui/screenshots/Thumbnails.h"
#include "ui/widgets/KeyButton.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Layout.h"

namespace forge {

class SnapshotPanel;

/// The stage, with the screenshot's name and verdict above it, and its changes, notes and journey below.
class StagePanel : public QWidget
{
    Q_OBJECT

public:
    StagePanel(ScreenshotSource &source, const Gallery &gallery, ImageStore &images, ViewerActions &actions);

    Stage &stage() { return *m_stage; }
    NotesPanel &notes() { return *m_notes; }
    Thumbnails &strip() { return *m_strip; }

    void showScreenshot(int screenshot);
    /// Shows its verdict and comments as they now are. Without a keeper there are no buttons for them.
    void showReview(int screenshot, const ReviewKeeper *keeper);

private:
    void connectActions();
    void applySwitches();
    void showView();
    void showSnapshot(bool shown);
    void stepRegion(int step);

    const ScreenshotSource &m_source;
    const Gallery &m_gallery;
    ViewerActions &m_actions;
    Stage *m_stage = new Stage;
    NotesPanel *m_notes = new NotesPanel(*m_stage, m_actions);
    Thumbnails *m_strip;
    QWidget *m_journey;
    QWidget *m_images; ///< All that the retained page takes the place of.
    SnapshotPanel *m_snapshot;
    QBoxLayout *m_heading = column({});
    KeyButton *m_approveGroup = new KeyButton(m_actions.approveGroup);
    KeyButton *m_findings = new KeyButton(m_actions.findings);
    KeyButton *m_comment = new KeyButton(m_actions.comment);
    QWidget *m_showSnapshot = iconButton(m_actions.snapshot);
    QWidget *m_design = iconButton(m_actions.design);
    QWidget *m_tools = nullptr;
    QWidget *m_steps = holding(row({iconButton(m_actions.previousChange), iconButton(m_actions.nextChange)}, 0));
    QWidget *m_switches = holding(row({iconButton(m_actions.align), iconButton(m_actions.outlines)}, 2));
    QWidget *m_verdicts;
    Line *m_refusal = new Line({}, Type::Small, Hue::Muted);
    Line *m_count = new Line({}, Type::Small, Hue::Muted);
    Line *m_words = new Line;
    Line *m_zoom = new Line({}, Type::Small, Hue::Muted);
};

} // namespace forge
