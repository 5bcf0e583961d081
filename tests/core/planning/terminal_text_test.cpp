#include "core/text/csv.h"
#include "core/text/terminal.h"
#include "tests/support/suite.h"

using namespace numascape;

class TerminalTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void alignsWordsLeftAndNumbersRight() {
        const Table table{{std::string("Node"), std::string("Pods")},
                          {{{std::string("节点一"), 7}}, {{std::string("n2"), 110}}}};
        QCOMPARE(text::Page().table(table).text(), QString("Node    Pods\n节点一     7\nn2       110\n"));
    }

    void showsControlCharactersAsEscapes() {
        QCOMPARE(text::Page().line(std::string("a\x1b[2J\nb")).text(), QString("a\\u001b[2J\\u000ab\n"));
        QCOMPARE(text::escapeControls(QString(QChar(0x202e))), QString("\\u202e"));
    }

    void csvKeepsNumbersPlainAndNamesText() {
        const auto lineOf = [](const std::vector<Phrase>& cells) { return text::csvLine(cells); };
        QCOMPARE(lineOf({-3, 12'345, Millicores{1250}, Bytes{2048}, Percent{0.5}, {}}),
                 QString("-3,12345,1.25,2048,0.5000,\n"));
        QCOMPARE(lineOf({std::string("=1+1"), std::string("-x"), std::string("@a"), std::string(" +b")}),
                 QString("'=1+1,'-x,'@a,' +b\n"));
        QCOMPARE(lineOf({std::string("a,\"b\""), std::string("c;=d")}), QString("\"a,\"\"b\"\"\",\"c;=d\"\n"));
    }
};

NUMASCAPE_SUITE(TerminalTextTest)
#include "terminal_text_test.moc"
