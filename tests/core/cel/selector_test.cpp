#include "core/cel/selector.h"
#include "core/model/input_error.h"
#include "core/model/resource_slice.h"
#include "core/text/words.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <random>
#include <string>
#include <utility>
#include <vector>

namespace numascape::test {

class SelectorTest : public QObject {
    Q_OBJECT

    using Kind = cel::Outcome::Kind;
    using Cases = std::initializer_list<std::pair<std::string, std::string>>;

    /// The expression sees the GPU's own attributes as `g`, and its memory as `m`.
    static cel::Outcome outcomeOf(const std::string& expression) {
        static const SliceDevice gpu{.driver = Symbol("gpu.example.com"),
                                     .attributes = {{Symbol("index"), {std::int64_t{3}}},
                                                    {Symbol("gpu.example.com/ecc"), {true}},
                                                    {Symbol("model"), {Symbol("H100 été")}},
                                                    {Symbol("driver"), {VersionAttribute{Symbol("580.105.8")}}},
                                                    {Symbol("roots"), {Symbol("a"), std::vector<AttributeValue>{}}},
                                                    {Symbol("pci.example.com/bus"), {Symbol("0000:9a:00.0")}}},
                                     .capacity = {{Symbol("memory"), {*Quantity::parse("80Gi")}}}};
        return cel::Selector("cel.bind(g, device.attributes['gpu.example.com'], "
                             "cel.bind(m, device.capacity['gpu.example.com'].memory, " +
                             expression + "))")
            .evaluate(gpu);
    }

    static void checkTrue(std::initializer_list<std::string> expressions) {
        for (const std::string& expression : expressions) {
            const cel::Outcome outcome = outcomeOf(expression);
            QVERIFY2(outcome.kind == Kind::True, (expression + ": " + outcome.text).c_str());
        }
    }

    static void checkOutcomes(Kind kind, Cases cases) {
        for (const auto& [expression, text] : cases) {
            const cel::Outcome outcome = outcomeOf(expression);
            QVERIFY2(outcome == (cel::Outcome{kind, text}), (expression + ": " + outcome.text).c_str());
        }
    }

    static QString refusalOf(const std::string& expression) {
        try {
            return QString::fromStdString("accepted " + cel::Selector(expression).expression());
        } catch (const InputError& error) {
            return text::say(error.cause);
        }
    }

    static std::string repeated(const std::string& part, int times) {
        std::string whole;
        for (int i = 0; i < times; ++i)
            whole += part;
        return whole;
    }

    /// A formula with as few parentheses as precedence allows, and what three-valued logic makes of it.
    struct Formula {
        std::string text;
        Kind value = Kind::True;
        int strength = 3;

        std::string within(int outer) const { return strength < outer ? "(" + text + ")" : text; }
    };

    static Formula randomFormula(std::mt19937& dice, int depth) {
        const unsigned shape = depth == 0 ? dice() % 3 : 3 + dice() % 4;
        if (shape < 3)
            return std::vector<Formula>{{"g.ecc"}, {"has(g.x)", Kind::False}, {"g.x", Kind::Error}}[shape];
        const Formula a = randomFormula(dice, depth - 1);
        if (shape == 3) {
            const Kind opposite = a.value == Kind::True ? Kind::False : Kind::True;
            return {"!" + a.within(3), a.value == Kind::Error ? Kind::Error : opposite};
        }
        const Formula b = randomFormula(dice, depth - 1);
        if (shape == 4) {
            const Formula c = randomFormula(dice, depth - 1);
            const Kind chosen = a.value == Kind::True ? b.value : c.value;
            return {a.within(1) + " ? " + b.within(1) + " : " + c.text, a.value == Kind::Error ? a.value : chosen, 0};
        }
        const int strength = shape == 5 ? 2 : 1;
        const Kind deciding = shape == 5 ? Kind::False : Kind::True;
        const Kind otherwise = a.value == Kind::Error ? a.value : b.value;
        return {a.within(strength) + (shape == 5 ? " && " : " || ") + b.within(strength),
                a.value == deciding || b.value == deciding ? deciding : otherwise, strength};
    }

private Q_SLOTS:
    void readsTheDevice() {
        checkTrue({"device.driver == 'gpu.example.com' && !device.allowMultipleAllocations", "g.index == 3 && g['ecc']",
                   "device.attributes['pci.example.com'].bus == '0000:9a:00.0' && !has(g.bus)",
                   "size(device.attributes['other']) == 0 && !('other' in device.attributes)",
                   "'pci.example.com' in device.attributes && 'index' in g && size(g) == 5 && has(g.roots)",
                   "g.?x.orValue(-1) == -1 && g.?index.orValue(g.x) == 3 && !g[?'x'].y.hasValue()",
                   "g.exists(name, name == 'ecc') && ['H1', '00'].all(part, g.model.contains(part))"});
    }

    void readsLiterals() {
        checkTrue({"\"\\x41\\101\\u0041\\n\" == 'AAA\\012'", "r'\\d' == \"\\\\d\" && '''a'b''' == \"a'b\"",
                   "'\\u00e9' == 'é' && size('\\U0001F600') == 1", "0x1F == 31 && 1e2 == 100 && .5 < 1",
                   "-9223372036854775808 < 0 // the least\n", "[1, 2,][1] == 2"});
    }

    void calculates() {
        checkTrue({"1 + 2 * 3 - 4 == 3 && -7 / 2 == -3 && -7 % 2 == -1 && 8 - 2 - 1 == 5", "g.index != '3'",
                   "g.index == 3.0 && g.index in [3, 4] && 'a' < 'b' && false < true",
                   "[1] + [2] == [1, 2] && !(g.x in [])",
                   "int('-12') == -12 && int(2.9) == 2 && string(g.index) + string(1e6) == '31e+06'"});
    }

    void worksOnStrings() {
        checkTrue({"g.model.startsWith('H1') && g.model.endsWith('té') && g.model.size() == 8",
                   "g.model.lowerAscii() == 'h100 été' && g.model.upperAscii() == 'H100 éTé'",
                   "g.model.substring(5, 7) == 'ét' && g.model.substring(8) == ''",
                   "'a::b'.split(':') == ['a', '', 'b'] && 'éa'.split('') == ['é', 'a']",
                   "g.model.matches(r'\\d{3}') && !g.model.matches('^1') && g.model.matches('^' + 'H')"});
    }

    void comparesQuantitiesExactly() {
        checkTrue({"m == quantity('81920Mi') && m.compareTo(quantity('80G')) == 1",
                   "quantity('1n').isLessThan(quantity('2n')) && quantity('1.5') == quantity('1500m')",
                   "quantity('7Ei').isGreaterThan(m) && quantity('-1u').isLessThan(quantity('0'))",
                   "m.sub(quantity('2Gi')).add(1).asInteger() == 83751862273", "quantity('1.5k').asInteger() == 1500"});
    }

    void ordersVersionsByPrecedence() {
        checkTrue({"g.driver.major() == 580 && g.driver.minor() == 105 && g.driver.patch() == 8",
                   "g.driver == semver('580.105.8+build.1') && g.driver != '580.105.8'"});
        const std::vector<std::string> rising{"1.0.0-9",    "1.0.0-10",    "1.0.0-a", "1.0.0-a.1", "1.0.0-a.b",
                                              "1.0.0-rc.9", "1.0.0-rc.10", "1.0.0",   "1.9.0",     "1.10.0"};
        for (int i = 0; i < std::ssize(rising); ++i)
            for (int j = 0; j < std::ssize(rising); ++j)
                checkTrue({"semver('" + rising[i] + "').compareTo(semver('" + rising[j] +
                           "')) == " + std::to_string(std::clamp(i - j, -1, 1))});
    }

    void givesTheSchedulersErrors() {
        checkOutcomes(
            Kind::Error,
            {{"g.numaNode == 0", "no such key: numaNode"},
             {"g.x || g.y", "no such key: x"},
             {"g.model > 100", "no such overload"},
             {"g.index && true", "no such overload"},
             {"g.driver == '580.105.8'", "no such overload"},
             {"g.index.lowerAscii() == ''", "no such overload: lowerAscii(int)"},
             {"g.model", "CEL result of type string could not be converted to bool: unsupported native conversion "
                         "from string to 'bool'"},
             {"[1][g.index] == 1", "index out of bounds: 3"},
             {"1 / (g.index - 3) == 1", "division by zero"},
             {"9223372036854775807 + g.index > 0", "integer overflow"},
             {"int(g.model) == 1", "type conversion error from 'string' to 'int'"},
             {"g.model.substring(9) == ''", "index out of range: 9"},
             {"m == quantity('80K')", "unable to parse quantity's suffix"},
             {"quantity('1.5Gi').asInteger() > 0", "cannot convert value to integer"},
             {"g.driver == semver('9.0')", "No Major.Minor.Patch elements found"},
             {"g.driver == semver('535.104.05')", "Patch number must not contain leading zeroes \"05\""}});
    }

    void quotesTheFalseCondition() {
        checkOutcomes(Kind::False, {{"g.ecc && g.index == 4 && false", "g.index == 4"},
                                    {"g.x && (true && g.index // why\n   > 3)", "g.index > 3"},
                                    {"g.ecc && (false || g.ecc && false)", "false || g.ecc && false"},
                                    {"(1 + 1) * 2 == 5", "(1 + 1) * 2 == 5"}});
    }

    void namesWhatIsBeyondTheSubset() {
        checkOutcomes(Kind::BeyondSubset, {{"false && g.model.replace('a', 'b') == ''", "replace(_, _)"},
                                           {"[1].map(x, x + 1) == [2]", "map(_, _)"},
                                           {"[1].all(i, x, x > i)", "all(_, _, _)"},
                                           {"sets.contains([1], [1])", "sets.contains(_, _)"},
                                           {"type(g.index) == int", "type(_)"},
                                           {"{'a': true}['a']", "{_: _}"},
                                           {"g.index == 3u", "3u"},
                                           {"g.x || 'a' in g.roots", "roots: […]"}});
        QCOMPARE(cel::Selector("isSemver('1')").beyondSubset(), "isSemver(_)");
        checkTrue({"'a' in g.roots || g.ecc"});
    }

    void saysWhereTheSyntaxIsWrong() {
        const Cases cases{{"", "ends too early"},
                          {"true &&\n  device.driver = 'a'", "line 2, column 17: “=” must be “==”"},
                          {"device.driver == 'a", "column 18: this string has no closing quote"},
                          {"device.driver == “a”", "has no meaning"},
                          {"(true", "“)” is missing"},
                          {"true and false", "“and” is not expected"},
                          {"'a'.matches('\\d')", "no such escape"},
                          {"'a'.matches('(')", "not a regular expression"},
                          {"driver == 'a'", "no variable “driver”"},
                          {"device.name == 'a'", "no “name”"},
                          {"has(device.attributes['a'])", "has() takes a field"},
                          {"9223372036854775808 > 0", "out of range"}};
        for (const auto& [expression, part] : cases)
            QVERIFY2(refusalOf(expression).contains(QString::fromStdString(part)), qPrintable(refusalOf(expression)));
    }

    void boundsLengthDepthAndCost() {
        QVERIFY(refusalOf("true" + std::string(10240, ' ')).contains("longer than"));
        for (const std::string& deep : {repeated("(", 5000), repeated("[", 5000), repeated("1+", 5000) + "1"})
            QVERIFY(refusalOf(deep).contains("nested more than 250"));
        checkTrue({repeated("g.index == 9 || ", 600) + "true"});
        checkOutcomes(Kind::BeyondSubset,
                      {{repeated("[1, 2, 3].all(x, ", 30) + "true" + repeated(")", 30), "cost > 50000"},
                       {"cel.bind(x, 'ab', " + repeated("cel.bind(x, x + x, ", 60) + "x == ''" + repeated(")", 61),
                        "cost > 50000"},
                       {"cel.bind(x, 1, " + repeated("cel.bind(x, [x, x], ", 60) + "x == x" + repeated(")", 61),
                        "cost > 50000"}});
    }

    void randomFormulasFollowThreeValuedLogic() {
        std::mt19937 dice(17);
        std::map<Kind, int> seen;
        for (int round = 0; round < 400; ++round) {
            const Formula formula = randomFormula(dice, 1 + round % 4);
            const cel::Outcome outcome = outcomeOf(formula.text);
            QVERIFY2(outcome.kind == formula.value, formula.text.c_str());
            if (outcome.kind == Kind::False)
                QVERIFY2(outcomeOf(outcome.text) == outcome, formula.text.c_str());
            ++seen[outcome.kind];
        }
        for (const Kind kind : {Kind::True, Kind::False, Kind::Error})
            QVERIFY(seen[kind] > 50);
    }
};

NUMASCAPE_SUITE(SelectorTest)

} // namespace numascape::test

#include "selector_test.moc"
