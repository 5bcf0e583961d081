#pragma once

#include "core/model/trace.h"
#include "core/planning/questions/usage.h"
#include "ui/base/widgets/card.h"

#include <functional>
#include <span>
#include <vector>

class QLabel;
class QToolButton;

/// What the inspector's pages are made of.
namespace numascape::ui {

class Document;

/// A card about what is selected. It scrolls where it is too low.
class InspectorPage : public Card {
public:
    explicit InspectorPage(Document& document);
    /// Called while the page is in sight, whenever the selection or the scenario has changed.
    virtual void refresh() = 0;

protected:
    Document& document() const { return document_; }
    /// Below what was added before.
    void add(QWidget* part);
    void addRow(std::initializer_list<QWidget*> parts);
    void keyPressEvent(QKeyEvent* event) override;

private:
    Document& document_;
    QVBoxLayout* column_;
};

QToolButton* pageLink(const char* name, const Phrase& label, std::function<void()> run);

/// A result on a tint of its tone: a headline, a sentence, and what can be done about it.
class VerdictBox final : public QWidget {
public:
    VerdictBox();

    void say(const Line& headline, const Phrase& sentence);
    void addLink(QToolButton* link);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* headline_;
    QLabel* sentence_;
    QLayout* links_;
    Tone tone_ = Tone::Plain;
};

/// Rows of a name, a bar and a figure.
class BarList final : public QWidget {
public:
    struct Row {
        QString name;
        double share = 0;
        QString figure;
        std::function<void()> press; ///< May be null.
    };

    BarList();
    void setRows(std::vector<Row> rows);
};

/// A row for CPU, memory and, where there are some, GPUs: how much of what these nodes offer is requested.
std::vector<BarList::Row> loadRowsOf(std::span<const NodePtr> nodes);

} // namespace numascape::ui
