#include "services/schemas/SchemaValues.h"

#include <charconv>
#include <cmath>
#include <numeric>

namespace forge {
namespace {

static_assert(std::numeric_limits<long double>::digits >= 64, "Bounds would be compared inexactly.");

/// The magnitude of a number, as digits that do not end in 0 and a power of ten.
struct DecimalForm {
    std::uint64_t digits = 0;
    int exponent = 0;
};

DecimalForm decimalOfFraction(double magnitude)
{
    std::array<char, 32> text{};
    const char *end = std::to_chars(text.begin(), text.end(), magnitude, std::chars_format::scientific).ptr;
    DecimalForm decimal{0, 1};
    const char *place = text.data();
    for (; place != end && *place != 'e'; ++place) {
        if (*place != '.')
            decimal = {decimal.digits * 10 + static_cast<std::uint64_t>(*place - '0'), decimal.exponent - 1};
    }
    int power = 0;
    std::from_chars(place + 2, end, power);
    decimal.exponent += place[1] == '-' ? -power : power;
    return decimal;
}

DecimalForm decimalOf(const Document &number)
{
    DecimalForm decimal = number.is_number_float()
                              ? decimalOfFraction(std::abs(number.get<double>()))
                              : DecimalForm{static_cast<std::uint64_t>(std::abs(exactNumberOf(number))), 0};
    while (decimal.digits != 0 && decimal.digits % 10 == 0)
        decimal = {decimal.digits / 10, decimal.exponent + 1};
    return decimal;
}

void appendTextIdentity(std::string &identity, const std::string &text)
{
    identity.append(std::to_string(text.size())).append(1, '"').append(text);
}

void appendIdentity(std::string &identity, const Document &value)
{
    if (value.is_object()) {
        identity += '{';
        for (const auto &[key, member] : value.get_ref<const Document::object_t &>()) {
            appendTextIdentity(identity, key);
            appendIdentity(identity, member);
        }
        identity += '}';
    } else if (value.is_array()) {
        identity += '[';
        for (const Document &item : value)
            appendIdentity(identity, item);
        identity += ']';
    } else if (value.is_string()) {
        appendTextIdentity(identity, value.get_ref<const std::string &>());
    } else if (value.is_number()) {
        const DecimalForm decimal = decimalOf(value);
        identity += exactNumberOf(value) < 0 ? '-' : '+';
        identity.append(std::to_string(decimal.digits)).append(1, 'e');
        identity.append(std::to_string(decimal.exponent)).append(1, ';');
    } else if (value.is_boolean()) {
        identity += value.get<bool>() ? 't' : 'f';
    } else {
        identity += 'n';
    }
}

} // namespace

std::string identityOf(const Document &value)
{
    std::string identity;
    appendIdentity(identity, value);
    return identity;
}

bool isWholeNumber(const Document &value)
{
    return value.is_number_integer() ||
           (value.is_number_float() && std::trunc(value.get<double>()) == value.get<double>());
}

long double exactNumberOf(const Document &number)
{
    return number.get<long double>();
}

bool isMultipleOf(const Document &number, const Document &divisor)
{
    const DecimalForm whole = decimalOf(number);
    const DecimalForm part = decimalOf(divisor);
    if (whole.digits == 0)
        return true;
    if (whole.exponent < part.exponent)
        return false;
    // What the digits leave of the divisor must be made of the twos and fives in the remaining power of ten.
    std::uint64_t rest = part.digits / std::gcd(whole.digits, part.digits);
    for (int power = part.exponent; power < whole.exponent && std::gcd(rest, 10U) > 1; ++power)
        rest /= std::gcd(rest, 10U);
    return rest == 1;
}

} // namespace forge
