#include "core/io/syntax/json_extent.h"
#include "core/io/values.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

#include <random>

namespace numascape::test {
namespace {

std::string awkwardText(std::mt19937& dice) {
    static const std::vector<std::string> parts{"",
                                                "true",
                                                "No",
                                                "null",
                                                "~",
                                                "010",
                                                "1e3",
                                                "0x1f",
                                                "1.10",
                                                "-",
                                                ".inf",
                                                "12:30",
                                                "2025-01-01",
                                                "<<",
                                                "a",
                                                "4Gi",
                                                ": ",
                                                " #",
                                                "{",
                                                "]",
                                                ",",
                                                "\"",
                                                "\\",
                                                "'",
                                                "\n",
                                                "\r",
                                                "\t",
                                                " ",
                                                "*a",
                                                "&a",
                                                "!",
                                                "%",
                                                "?",
                                                "ü",
                                                "节点",
                                                "😀",
                                                "\x7f",
                                                "\n---\n",
                                                "\xc2\x85",
                                                "\xe2\x80\xa8",
                                                "\xef\xbb\xbf",
                                                std::string(1, '\0'),
                                                std::string(1100, 'k')};
    std::string text;
    for (auto count = dice() % 3; count < 3; ++count)
        text += parts[dice() % parts.size()];
    return text;
}

Value awkwardValue(std::mt19937& dice, int depth, bool longKeys) {
    const auto choice = depth == 0 ? 5 : dice() % (depth < 4 ? 7 : 5);
    if (choice < 5)
        return std::array<Value, 5>{Value(), true, Value::number("-1.50e3"), awkwardText(dice),
                                    awkwardText(dice)}[choice];
    Value value = choice == 5 ? Value::map() : Value::list();
    for (auto count = dice() % 5; count > 0; --count) {
        const std::string key = awkwardText(dice);
        if (value.isList())
            value.append(awkwardValue(dice, depth + 1, longKeys));
        else if (longKeys || key.size() < 100)
            value.set(key, awkwardValue(dice, depth + 1, longKeys));
    }
    return value;
}

} // namespace

class SyntaxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void yamlReadsBackAsItWasWritten() {
        std::mt19937 dice(1);
        for (int round = 0; round < 1000; ++round) {
            const Value value = awkwardValue(dice, 0, true);
            const std::string text = io::toYaml(value);
            QVERIFY2(io::parseValue(text) == value, text.c_str());
        }
    }

    void jsonIsValidAndReadsBack() {
        std::mt19937 dice(2);
        for (int round = 0; round < 1000; ++round) {
            const Value value = awkwardValue(dice, 0, false);
            const std::string text = io::toJson(value);
            QVERIFY2(QJsonDocument::fromJson(QByteArray::fromStdString(text)).isObject(), text.c_str());
            QVERIFY2(io::parseValue(text) == value, text.c_str());
        }
    }

    void theEndOfAnObjectIsFoundWhateverItsStringsHold() {
        std::mt19937 dice(3);
        for (int round = 0; round < 2000; ++round) {
            const std::string padding(dice() % 130, '\\');
            const std::string text = io::toJson(Value::list({padding, awkwardValue(dice, 0, false)}));
            QCOMPARE(io::jsonExtent(text + "]]\"}"), text.size() - 1);
            QCOMPARE(io::jsonExtent(text.substr(0, dice() % (text.size() - 1))), std::string_view::npos);
        }
    }

    void valuesKnowTheirLines() {
        const std::vector<Value> documents = io::parseValues("a: 1\n---\n# nothing\n---\nb:\n  - x\n  - y\n");
        QCOMPARE(documents.size(), 2U);
        QCOMPARE(documents[1]["b"].line(), 5);
        QCOMPARE(documents[1]["b"].items()[1].line(), 7);
    }
};

NUMASCAPE_SUITE(SyntaxTest)

} // namespace numascape::test

#include "syntax_test.moc"
