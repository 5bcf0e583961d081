#include "ui/tools/export/export_dialog.h"

#include "core/io/save.h"
#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/file_dialogs.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/screen_room.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMessageBox>
#include <QPainter>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>

namespace numascape::ui {
namespace {

constexpr QSize ownSize(0, 0);
constexpr QSize customSize(-1, -1);

template <typename Widget>
Widget* namedField(const char* name) {
    auto* widget = new Widget;
    widget->setObjectName(QLatin1String(name));
    return widget;
}

} // namespace

void copyPicture(Document& document, const FigureOptions& options) {
    QApplication::clipboard()->setImage(Figure(document, options).image());
    document.announce(text::say(phrase("export", "Copied to the clipboard: %1").with(options.view->name)), Tone::Good);
}

ExportDialog::ExportDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), view_(namedField<QComboBox>("view")),
      style_(namedField<QComboBox>("style")), format_(namedField<QComboBox>("format")),
      size_(namedField<QComboBox>("size")), width_(namedField<QSpinBox>("width")),
      height_(namedField<QSpinBox>("height")), steps_(namedField<QCheckBox>("steps")),
      preview_(namedField<QLabel>("preview")), fault_(paragraphLabel({}, "bad")) {
    setWindowTitle(text::say(phrase("export", "Export a picture")));
    fault_->setObjectName(QStringLiteral("fault"));
    preview_->setAccessibleName(text::say(phrase("export", "Preview")));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    preview_->setMinimumSize(360, 240);

    auto* buttons = new QDialogButtonBox;
    QPushButton* copy = buttons->addButton(text::say(phrase("export", "Copy picture")), QDialogButtonBox::ActionRole);
    QPushButton* save = buttons->addButton(text::say(phrase("export", "Save…")), QDialogButtonBox::AcceptRole);
    buttons->addButton(QDialogButtonBox::Cancel);
    setRole(*save, "primary");
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::askForPath);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(copy, &QPushButton::clicked, this, [this] {
        copyPicture(document_, options());
        accept();
    });

    auto* grid = new QGridLayout(this);
    grid->setSpacing(14);
    grid->addLayout(makeForm(), 0, 0);
    grid->addWidget(preview_, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    save->setDefault(true);
    resizeOnScreen(*this, {1040, 540});

    previewDue_.setSingleShot(true);
    connect(&previewDue_, &QTimer::timeout, this, &ExportDialog::updatePreview);
    for (QComboBox* choice : {view_, style_, size_})
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportDialog::applySizeChoice);
    for (QSpinBox* side : {width_, height_})
        connect(side, &QSpinBox::valueChanged, this, [this] { previewDue_.start(); });
}

QLayout* ExportDialog::makeForm() {
    for (const ExportView& view : exportViews())
        view_->addItem(text::say(view.name));
    style_->addItems({text::say(phrase("export", "Light")), text::say(phrase("export", "Dark")),
                      text::say(phrase("export", "Print"))});
    for (const char* ending : fileEndings)
        format_->addItem(QString::fromLatin1(ending).toUpper());
    size_->addItem(text::say(phrase("export", "As the picture needs")), ownSize);
    for (const QSize slide : {QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160)})
        size_->addItem(QStringLiteral("%1 × %2").arg(slide.width()).arg(slide.height()), slide);
    size_->addItem(text::say(phrase("export", "Another size")), customSize);
    for (QSpinBox* side : {width_, height_}) {
        side->setRange(FigureOptions::shortestSide, FigureOptions::longestSide);
        side->setSingleStep(100);
        side->setSuffix(QStringLiteral(" px"));
    }
    steps_->setText(text::say(phrase("export", "A numbered file for each step")));

    auto* form = new QFormLayout;
    form->setVerticalSpacing(9);
    form->addRow(text::say(phrase("export", "View")), view_);
    form->addRow(text::say(phrase("export", "Style")), style_);
    form->addRow(text::say(phrase("export", "Format")), format_);
    form->addRow(text::say(phrase("export", "Size")), size_);
    form->addRow(text::say(phrase("export", "Width")), width_);
    form->addRow(text::say(phrase("export", "Height")), height_);
    form->addRow(steps_);
    form->addRow(fault_);
    return form;
}

void ExportDialog::openOn(const ExportView& view) {
    view_->setCurrentIndex(static_cast<int>(&view - exportViews().data()));
    if (static_cast<Theme::Style>(style_->currentIndex()) != Theme::Style::Print)
        style_->setCurrentIndex(static_cast<int>(currentTheme().style));
    steps_->setEnabled(!document_.scenario().moments.empty());
    steps_->setChecked(steps_->isChecked() && steps_->isEnabled());
    fault_->clear();
    applySizeChoice();
    open();
}

FigureOptions ExportDialog::options() const {
    const QSize chosen = size_->currentData().toSize();
    const QSize size = chosen == customSize ? QSize(width_->value(), height_->value()) : chosen;
    return {&exportViews()[view_->currentIndex()], static_cast<Theme::Style>(style_->currentIndex()), size.width(),
            size.height()};
}

void ExportDialog::applySizeChoice() {
    for (QSpinBox* side : {width_, height_})
        side->setEnabled(size_->currentData().toSize() == customSize);
    previewDue_.start();
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) {
    previewDue_.start();
}

void ExportDialog::updatePreview() {
    const Figure figure(document_, options());
    if (!width_->isEnabled()) {
        const QSignalBlocker quietWidth(width_);
        const QSignalBlocker quietHeight(height_);
        width_->setValue(figure.size().width());
        height_->setValue(figure.size().height());
    }
    // Drawn large and then reduced, since small type is hinted out of shape.
    const QSize pixels = preview_->size() * devicePixelRatio();
    QImage image = figure.image(pixels * 2).scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter edge(&image);
    edge.setPen(currentTheme().outline);
    edge.drawRect(image.rect().adjusted(0, 0, -1, -1));
    edge.end();
    image.setDevicePixelRatio(devicePixelRatio());
    preview_->setPixmap(QPixmap::fromImage(image));
}

void ExportDialog::askForPath() {
    const QString ending = QLatin1String(fileEndings[format_->currentIndex()]);
    const QString name = QString::fromStdString(options().view->id) + u'.' + ending;
    chooseFileToSave(
        *this, phrase("export", "Export a picture"), QStringLiteral("%1 (*.%2)").arg(ending.toUpper(), ending),
        folder_.isEmpty() ? name : QDir(folder_).filePath(name), [this](const QString& path) { saveAs(path); });
}

bool ExportDialog::attempt(const std::function<void()>& write) {
    try {
        write();
        return true;
    } catch (const InputError& error) {
        fault_->setText(text::say(error));
        return false;
    }
}

void ExportDialog::saveAs(const QString& path) {
    folder_ = QFileInfo(path).path();
    const std::optional<FileFormat> format = formatOf(path);
    if (!format) {
        fault_->setText(text::say(phrase("export", "The file's name must end in .png, .svg or .pdf.")));
    } else if (steps_->isChecked()) {
        confirmSeries(std::make_shared<StepSeries>(document_, options(), path));
    } else if (attempt([&] { io::writeFile(path, Figure(document_, options()).bytes(*format)); })) {
        document_.announce(text::say(phrase("export", "Exported %1").with(QFileInfo(path).fileName().toStdString())),
                           Tone::Good);
        accept();
    }
}

void ExportDialog::confirmSeries(const std::shared_ptr<StepSeries>& series) {
    int existing = 0;
    for (std::size_t position = 0; position < series->count(); ++position)
        existing += QFileInfo::exists(series->pathOf(position)) ? 1 : 0;
    if (existing == 0) {
        writeSeries(series);
        return;
    }
    auto* question = new QMessageBox(QMessageBox::Question, windowTitle(),
                                     text::say(phrase("export", "Replace %n existing file(s)?", nullptr, existing)),
                                     QMessageBox::Yes | QMessageBox::No, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setDefaultButton(QMessageBox::No);
    connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, this,
            [this, series] { writeSeries(series); });
    question->open();
}

void ExportDialog::writeSeries(const std::shared_ptr<StepSeries>& series) {
    // Pictures are painted on this thread, so one is written for each turn of the event loop.
    const auto count = static_cast<int>(series->count());
    auto* progress = new QProgressDialog(windowTitle(), text::say(phrase("export", "Cancel")), 0, count, this);
    progress->setWindowModality(Qt::WindowModal);
    progress->show();
    auto* next = new QTimer(progress);
    next->setSingleShot(true);
    connect(next, &QTimer::timeout, this, [this, series, count, progress, next, done = 0]() mutable {
        const bool goesOn = !progress->wasCanceled() && attempt([&] { series->write(done); });
        if (goesOn && ++done < count) {
            progress->setValue(done);
            next->start();
            return;
        }
        progress->deleteLater();
        if (goesOn) {
            document_.announce(text::say(phrase("export", "Exported %n picture(s)", nullptr, count)), Tone::Good);
            accept();
        }
    });
    next->start();
}

} // namespace numascape::ui
