#include "core/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace numascape::text {
namespace {

/// Resolves "(s)" and "{one|many}" in counted sentences, so that English needs no catalogue.
class EnglishPlurals final : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* english, const char* /*comment*/, int count) const override {
        if (count < 0)
            return {};
        static const QRegularExpression forms(QStringLiteral(R"(\{([^{|]*)\|([^}]*)\})"));
        return QString::fromUtf8(english)
            .replace(QLatin1String("(s)"), QLatin1String(count == 1 ? "" : "s"))
            .replace(forms, QLatin1String(count == 1 ? "\\1" : "\\2"));
    }
};

} // namespace

void useLanguage(const QString& code) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    QCoreApplication::installTranslator(new EnglishPlurals(application));

    const QLocale wanted = code.isEmpty() ? QLocale::system() : QLocale(code);
    const auto install = [&](const QString& catalogue, const QString& folder) {
        auto* translator = new QTranslator(application);
        return wanted.language() != QLocale::English &&
               translator->load(wanted, catalogue, QStringLiteral("_"), folder) &&
               QCoreApplication::installTranslator(translator);
    };
    const bool translated = install(QStringLiteral("numascape"), QStringLiteral(":/translations"));
    if (translated)
        install(QStringLiteral("qtbase"), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    // Numbers follow the language of the sentences around them.
    QLocale::setDefault(translated ? wanted : QLocale(QLocale::English));
}

} // namespace numascape::text
