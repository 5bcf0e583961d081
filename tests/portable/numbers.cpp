#include "core/cel/selector.h"
#include "core/model/number.h"
#include "core/model/resource_slice.h"
#include "tests/portable/checks.h"

#include <random>

namespace numascape::portable {
namespace {

/// Doubles and adds, as on paper.
Int128 plainProduct(std::int64_t left, std::int64_t right) {
    Int128 product = right < 0 ? -Int128(left) : Int128();
    for (int bit = 62; bit >= 0; --bit)
        product = product + product + ((right >> bit & 1) != 0 ? left : 0);
    return product;
}

} // namespace

void checkNumbers() {
    std::mt19937_64 dice(1);
    const auto draw = [&] {
        const auto bits = static_cast<std::int64_t>(dice());
        return dice() % 16 == 0 ? (bits < 0 ? INT64_MIN : INT64_MAX) : bits >> (dice() % 64);
    };
    for (int round = 0; round < 20'000; ++round) {
        const std::int64_t left = draw();
        const std::int64_t right = draw();
        const std::int64_t divisor = draw() | 1;
        const Int128 product = Int128(left) * right;
        CHECK(product == plainProduct(left, right));
        CHECK((Int128(left) < right) == (left < right) && Int128(left) + right - right == left);
        const Int128 rest = product - product / divisor * divisor;
        const Int128 bound = divisor < 0 ? -Int128(divisor) : Int128(divisor);
        CHECK(rest == product % divisor && (product < 0 ? -bound < rest && rest <= 0 : rest >= 0 && rest < bound));
    }
    CHECK((Int128(INT64_MAX) + 1).saturated() == INT64_MAX && (Int128(INT64_MIN) - 1).saturated() == INT64_MIN);
    CHECK((*Quantity::parse("7Ei") - *Quantity::parse("1m")).str() == "8070450532247928831.999");
    CHECK(Quantity::parse("-1500m")->units() == -1 && Quantity::parse("1001m")->units() == 2);

    CHECK(parseNumber<double>("+0.1") == 0.1 && parseNumber<double>("-2.5e3") == -2500 &&
          parseNumber<double>("0e5") == 0);
    for (const char* text : {"", "1,5", " 1", "inf", "nan", "1e999", "1e-999", "+-1"})
        CHECK(!parseNumber<double>(text));
}

void checkSelectors() {
    using enum cel::Outcome::Kind;
    const SliceDevice device{.driver = Symbol("gpu.example.com")};
    const auto outcomeOf = [&](const char* expression) { return cel::Selector(expression).evaluate(device).kind; };
    CHECK(outcomeOf("device.driver.matches('^gpu[.]')") == True);
    CHECK(outcomeOf("quantity('80Gi').add(quantity('1n')).isGreaterThan(quantity('80Gi'))") == True);
    CHECK(outcomeOf("-7 / 2 == -3 && -7 % 2 == -1 && string(0.1 + 0.2) != '0.3'") == True);
    CHECK(outcomeOf("9223372036854775807 + 1 > 0") == Error);
    CHECK(outcomeOf("4294967296 * 4294967296 > 0") == Error);
}

} // namespace numascape::portable
