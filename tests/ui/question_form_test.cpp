#include "core/text/report_text.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/tools/plan/question_form.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QProcess>
#include <QSpinBox>
#include <QTest>

using namespace numascape;

namespace {

const char* const sevenTypes = "tests/data/plan/seven-types.yaml";

std::map<QString, Question> questionsWithForms() {
    return {{"fit", fitQuestion()},        {"drain", drainQuestion()}, {"loss", lossQuestion()},
            {"size", sizeQuestion()},      {"check", checkQuestion()}, {"moves", movesQuestion()},
            {"compare", compareQuestion()}};
}

/// "NAME" clicks the last button of that name, and "NAME:TEXT" chooses or types the text in the last such editor.
void editForm(const ui::QuestionForm& form, const QString& edit) {
    QWidget* editor = form.findChildren<QWidget*>(edit.section(u':', 0, 0)).constLast();
    const QString typed = edit.section(u':', 1);
    if (auto* box = qobject_cast<QComboBox*>(editor)) {
        box->setCurrentIndex(box->findText(typed, Qt::MatchStartsWith));
        Q_EMIT box->activated(box->currentIndex());
    } else if (auto* number = qobject_cast<QSpinBox*>(editor)) {
        number->setValue(typed.toInt());
    } else if (auto* line = qobject_cast<QLineEdit*>(editor)) {
        line->setText(typed);
    } else {
        qobject_cast<QAbstractButton*>(editor)->click();
    }
}

} // namespace

class QuestionFormTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFormAnswersAsItsCommandDoes_data() {
        QTest::addColumn<QString>("edits");
        QTest::addColumn<QString>("command");
        QTest::newRow("fit") << "" << "fit --pod web --curve";
        QTest::newRow("fit: no curve") << "curve" << "fit --pod web";
        QTest::newRow("fit: a mix") << "add,pod:db,count:2" << "fit --pod web --pod db=2";
        QTest::newRow("drain") << "which:n2" << "drain --node n2";
        QTest::newRow("drain: a zone") << "selector:topology,which:b"
                                       << "drain --selector topology.kubernetes.io/zone=b";
        QTest::newRow("loss") << "" << "drain --all";
        QTest::newRow("loss: zones") << "each:topology" << "drain --each topology.kubernetes.io/zone";
        QTest::newRow("size") << "" << "size";
        QTest::newRow("size: margins")
            << "growth:950,highest-use:70,spare:1,lose-zone,zones:4,orders:2"
            << "size --growth 10.5 --highest-use 70 --spare 1 --lose-zone --zones 4 --orders 2";
        QTest::newRow("size: types") << "type:c4,add,type:c16,price:12.5" << "size --type c4 --type c16=12.5";
        QTest::newRow("size: a pool") << "pool:c4,monthly-growth:5" << "size --pool c4 --monthly-growth 5";
        QTest::newRow("compare") << "" << "compare --variant scheduler=bin-packing";
        QTest::newRow("compare: two")
            << "add,orders:2" << "compare --variant scheduler=bin-packing --variant scheduler=numa-aware --orders 2";
        QTest::newRow("check") << "" << "check";
        QTest::newRow("moves") << "" << "moves --pod web";
        QTest::newRow("moves: narrowed") << "pod:db,node:n1,most:0,whole"
                                         << "moves --pod db --node n1 --most 0 --whole";
    }

    void aFormAnswersAsItsCommandDoes() {
        QFETCH(QString, edits);
        QFETCH(QString, command);
        test::WindowFixture fixture({sevenTypes});
        fixture.selectPod("default/web");
        const QString name = QString(QTest::currentDataTag()).section(u':', 0, 0);
        const ui::QuestionForm form(fixture.document(), questionsWithForms().at(name));
        for (const QString& edit : edits.split(u',', Qt::SkipEmptyParts))
            editForm(form, edit);
        Progress progress;
        const Report report = form.asking()(fixture.document().cluster(), progress);

        QProcess program;
        QProcessEnvironment english = QProcessEnvironment::systemEnvironment();
        english.insert("LC_ALL", "C.UTF-8");
        english.remove("LANGUAGE");
        program.setProcessEnvironment(english);
        program.start(QCoreApplication::applicationDirPath() + "/numascape", command.split(u' ') << sevenTypes);
        QVERIFY(program.waitForFinished());
        QVERIFY2(program.exitCode() == 0, program.readAllStandardError());
        QCOMPARE(text::terminalReport(report).split(u'\n'),
                 QString::fromUtf8(program.readAllStandardOutput()).split(u'\n'));
    }

    void onlyTheseOptionsHaveNoField() {
        test::WindowFixture fixture({sevenTypes});
        QStringList missing;
        for (const auto& [name, question] : questionsWithForms()) {
            const ui::QuestionForm form(fixture.document(), question);
            for (const Option& option : question.options)
                if (!form.findChild<QWidget*>(option.name) &&
                    std::ranges::none_of(question.options, [&](const Option& other) {
                        return qstrcmp(other.alternative, option.name) == 0;
                    }))
                    missing << name + " --" + option.name;
        }
        QCOMPARE(missing.join(", "), "check --fail-on, compare --list, compare --seed, size --seed");
    }

    void aSpinBoxEndsWhereTheCommandRefuses() {
        test::WindowFixture fixture({sevenTypes});
        int boxes = 0;
        for (const auto& [name, question] : questionsWithForms()) {
            const ui::QuestionForm form(fixture.document(), question);
            for (const Option& option : question.options) {
                auto* box = form.findChild<QSpinBox*>(option.name);
                if (!box)
                    continue;
                ++boxes;
                const int least = box->minimum();
                const int most = box->maximum();
                box->setRange(least - 1, most + 1);
                const auto read = [&](int shown) {
                    box->setValue(shown);
                    return form.arguments().decimal(option.name);
                };
                QCOMPARE(read(least), std::min(option.number.least, option.number.fallback));
                QCOMPARE(read(most), option.number.most);
                QVERIFY_THROWS_EXCEPTION(UsageError, read(least - 1));
                QVERIFY_THROWS_EXCEPTION(UsageError, read(most + 1));
            }
        }
        QCOMPARE(boxes, 8);
    }

    void aValueChosenTwiceIsRefused() {
        test::WindowFixture fixture({sevenTypes});
        const ui::QuestionForm size(fixture.document(), sizeQuestion());
        for (const char* edit : {"type:c4", "add", "type:c4"})
            editForm(size, edit);
        QVERIFY_THROWS_EXCEPTION(InputError, size.arguments());
        const ui::QuestionForm compare(fixture.document(), compareQuestion());
        editForm(compare, "add");
        editForm(compare, "variant:and also");
        QVERIFY_THROWS_EXCEPTION(InputError, compare.arguments());
    }
};

NUMASCAPE_SUITE(QuestionFormTest)
#include "question_form_test.moc"
