#pragma once

#include <QWidget>

namespace forge {

/// A line that fills with the approved and the rejected.
class Meter : public QWidget
{
    Q_OBJECT

public:
    Meter();

    void display(int approved, int rejected, int total);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_approved = 0;
    int m_rejected = 0;
    int m_total = 0;
};

} // namespace forge
